-- Looks that end within the same quarter of a second share a timer.
CREATE FUNCTION telephone_time_look(game games, seat integer, seconds integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    timer text := format('look %s.%s', seconds, unix_ms(game_now()) / 250);
BEGIN
    UPDATE telephone_places SET look = timer WHERE room_id = game.room_id AND seat_id = seat;
    PERFORM start_timer(game.room_id, timer, seconds);
END
$$;
