-- Their pictures leave the gallery, and so do their wrong guesses. A word that they typed is not shown.
CREATE FUNCTION sketch_redact(shown jsonb, seat integer) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    who jsonb := jsonb_build_object('seat', seat);
BEGIN
    IF shown -> 'drawer' = to_jsonb(seat) AND shown #>> '{settings,words_from}' = 'drawer' THEN
        shown := jsonb_set(shown, '{word}', '"…"', false);
    END IF;
    shown := jsonb_set(shown, '{gallery}', jsonb_path_query_array(shown, '$.gallery[*] ? (@.drawer != $seat)', who), false);
    RETURN sketch_unquote(shown, who);
END
$$;
