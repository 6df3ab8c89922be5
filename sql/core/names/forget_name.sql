-- A name that the host took away is rewritten in the chat too.
CREATE FUNCTION forget_name(seat seats, new_name text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE chat_lines SET name = new_name WHERE room_id = seat.room_id AND seat_id = seat.id;
    UPDATE chat_lines
    SET details = details || jsonb_build_object('name', new_name), text = replace(text, details ->> 'name', new_name)
    WHERE room_id = seat.room_id AND details -> 'seat' = to_jsonb(seat.id) AND details ? 'name';
END
$$;
