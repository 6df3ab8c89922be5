CREATE FUNCTION publish(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    latest bigint;
BEGIN
    UPDATE rooms SET
        version = version + 1, due_at = next_deadline(room), failures = 0,
        has_sockets = EXISTS (SELECT FROM connections WHERE room_id = room),
        -- Neither a big screen that was left on nor a computer player keeps a room.
        left_at = CASE
            WHEN NOT EXISTS (SELECT FROM seats WHERE room_id = room AND has_a_say(seats))
            THEN coalesce(left_at, wall_now())
        END
    WHERE id = room
    RETURNING version INTO latest;
    PERFORM ring(room, 'v' || latest);
END
$$;
