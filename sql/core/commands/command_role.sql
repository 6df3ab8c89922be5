CREATE FUNCTION command_role(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF seat.role <> message ->> 'role' THEN
        PERFORM require_no_game(seat.room_id);
        PERFORM require_free_seat(seat.room_id, message ->> 'role');
        UPDATE seats SET role = message ->> 'role', queue_number = NULL WHERE room_id = seat.room_id AND id = seat.id;
    END IF;
END
$$;
