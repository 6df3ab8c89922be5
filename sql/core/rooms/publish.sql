-- `only_play` says that nothing has changed but the running game and its scores, so workers fetch no more than those.
CREATE FUNCTION publish(room bigint, only_play boolean DEFAULT false) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    latest bigint;
BEGIN
    IF only_play AND (running_game(room)).kind IS NOT NULL THEN
        UPDATE rooms SET version = version + 1, due_at = next_deadline(room), failures = 0
        WHERE id = room
        RETURNING version INTO latest;
    ELSE
        UPDATE rooms SET
            version = version + 1, room_version = version + 1, due_at = next_deadline(room), failures = 0,
            has_sockets = EXISTS (SELECT FROM connections WHERE room_id = room),
            -- Neither a big screen that was left on nor a computer player keeps a room.
            left_at = CASE
                WHEN NOT EXISTS (SELECT FROM seats WHERE room_id = room AND has_a_say(seats))
                THEN coalesce(left_at, wall_now())
            END
        WHERE id = room
        RETURNING version INTO latest;
    END IF;
    PERFORM ring(room, 'v' || latest);
END
$$;
