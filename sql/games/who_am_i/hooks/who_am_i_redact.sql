-- Their questions and guesses. A note that they wrote stays for as long as its wearer has yet to guess it.
CREATE FUNCTION who_am_i_redact(shown jsonb, seat integer) RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT shown || jsonb_build_object(
        'history', patch_where(shown -> 'history', jsonb_build_object('seat', seat), '{"text": "…"}'),
        'asked', patch_where(jsonb_build_array(shown -> 'asked'), jsonb_build_object('seat', seat), '{"text": "…"}') -> 0,
        'notes', ARRAY(
            SELECT CASE
                WHEN note -> 'writer' = to_jsonb(seat) AND note ? 'character'
                    AND (note -> 'place' <> 'null' OR shown ->> 'phase' = 'finished')
                THEN note - 'link' || '{"character": "…"}'
                ELSE note
            END
            FROM jsonb_array_elements(shown -> 'notes') WITH ORDINALITY AS notes (note, position)
            ORDER BY position
        )
    )
$$;
