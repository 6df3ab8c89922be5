-- Ends one seat's work while the others go on. Its pieces stay as they are.
CREATE FUNCTION drop_task(room bigint, seat integer) RETURNS void
LANGUAGE sql AS $$
    DELETE FROM tasks WHERE room_id = room AND seat_id = seat
$$;
