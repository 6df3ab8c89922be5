CREATE FUNCTION exquisite_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF exquisite_still_drawing(game) = '{}' THEN
        PERFORM exquisite_fold(game);
    END IF;
END
$$;
