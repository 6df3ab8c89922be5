-- Those who watch see no secret note, so their lines are checked against none.
CREATE FUNCTION who_am_i_chat(game games, seat seats, line text, _channel text) RETURNS line_route
LANGUAGE plpgsql AS $$
BEGIN
    IF is_playing(seat) THEN
        PERFORM who_am_i_require_discretion(game, seat.id, line);
    END IF;
    RETURN NULL;
END
$$;
