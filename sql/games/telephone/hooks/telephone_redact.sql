-- Their sentences are left as a mark of omission, so that every piece keeps its number. They win nothing.
CREATE FUNCTION telephone_redact(shown jsonb, seat integer) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    who jsonb := jsonb_build_object('seat', seat);
    path text[];
BEGIN
    FOR path IN
        SELECT ARRAY['chains', (chain.number - 1)::text, (entry.number - 1)::text, 'text']
        FROM jsonb_array_elements(shown -> 'chains') WITH ORDINALITY AS chain (entries, number),
            jsonb_array_elements(chain.entries) WITH ORDINALITY AS entry (made, number)
        WHERE entry.made @> who
        UNION ALL
        SELECT ARRAY['album', 'entries', (entry.number - 1)::text, 'text']
        FROM jsonb_array_elements(shown #> '{album,entries}') WITH ORDINALITY AS entry (made, number)
        WHERE entry.made @> who
    LOOP
        shown := jsonb_set(shown, path, '"…"', false);
    END LOOP;
    RETURN jsonb_set(shown, '{loved}', jsonb_path_query_array(shown, '$.loved[*] ? (@.seat != $seat)', who), false);
END
$$;
