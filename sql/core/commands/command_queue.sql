CREATE FUNCTION command_queue(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET queue_number = CASE
        WHEN (message -> 'queued')::boolean THEN coalesce(queue_number, next_door_number(room_id))
    END
    WHERE room_id = seat.room_id AND id = seat.id AND role = 'spectator';
END
$$;
