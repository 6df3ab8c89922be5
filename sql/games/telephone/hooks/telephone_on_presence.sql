CREATE FUNCTION telephone_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF game.phase = 'album' THEN
        RETURN;
    ELSIF working_seats(game.room_id) = '{}' THEN
        PERFORM telephone_end_round(game);
    ELSIF game.settings ->> 'mode' = 'copies' THEN
        PERFORM telephone_begin_looks(game);
    END IF;
END
$$;
