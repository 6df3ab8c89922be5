-- The new device numbers its commands afresh, so the old answers go with the old token.
CREATE FUNCTION change_holder(seat seats, token bytea, holder bytea) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET token_hash = token, browser = holder WHERE room_id = seat.room_id AND id = seat.id;
    DELETE FROM commands WHERE room_id = seat.room_id AND seat_id = seat.id;
    UPDATE chat_lines SET command_id = NULL WHERE room_id = seat.room_id AND seat_id = seat.id AND command_id IS NOT NULL;
END
$$;
