-- A view or summary without a seat's wrong guesses: all of them, or given a `text` too, that one.
CREATE FUNCTION sketch_unquote(shown jsonb, quote jsonb) RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_set(shown, '{gallery}', coalesce(jsonb_agg(
        jsonb_set(picture, '{wrong}', to_jsonb(ARRAY(
            SELECT guess FROM jsonb_array_elements(picture -> 'wrong') AS guess WHERE NOT guess @> quote
        )), false)
        ORDER BY position
    ), '[]'), false)
    FROM jsonb_array_elements(shown -> 'gallery') WITH ORDINALITY AS pictures (picture, position)
$$;
