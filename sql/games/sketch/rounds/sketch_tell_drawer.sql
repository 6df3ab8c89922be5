-- Called as a turn ends.
CREATE FUNCTION sketch_tell_drawer(turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF is_absent(turn.room_id, turn.drawer_id) THEN
        PERFORM tell_player(turn.room_id, turn.drawer_id, 'drawing_ended', 'Your turn to draw ended while you were away.');
    END IF;
END
$$;
