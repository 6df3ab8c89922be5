-- The five seconds run from the first time that the original is on screen.
CREATE FUNCTION telephone_see_original(game games, seat integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE telephone_places SET seen = true
    WHERE room_id = game.room_id AND seat_id = seat AND NOT seen
        AND look IN (SELECT name FROM timers WHERE room_id = game.room_id);
    PERFORM telephone_time_look(game, seat, 5) WHERE FOUND;
END
$$;
