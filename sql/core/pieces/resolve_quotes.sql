-- Fills in each `quote` in the text of a jsonb value. Nothing typed can pass for one: its quotation marks are escaped.
CREATE FUNCTION resolve_quotes(room bigint, shown text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    opening CONSTANT text := '{"$quote": [';
BEGIN
    IF coalesce(strpos(shown, opening), 0) = 0 THEN
        RETURN shown;
    END IF;
    RETURN (
        SELECT string_agg(CASE
            WHEN place = 1 THEN part
            ELSE coalesce(
                (SELECT to_jsonb(text)::text FROM pieces WHERE room_id = room AND id = split_part(part, ',', 1)::integer),
                split_part(substr(part, strpos(part, '"')), ']}', 1)
            ) || substr(part, strpos(part, ']}') + 2)
        END, '' ORDER BY place)
        FROM string_to_table(shown, opening) WITH ORDINALITY AS parts (part, place)
    );
END
$$;
