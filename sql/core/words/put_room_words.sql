CREATE FUNCTION put_room_words(
    typed text, token bytea, words text[], others jsonb DEFAULT '{}', notes jsonb DEFAULT '{}'
) RETURNS integer
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
    seat seats := seat_by_token(room, token);
    kept integer;
BEGIN
    PERFORM require_appointed_host(seat);
    kept := replace_room_words(seat.room_id, words, others, notes);
    PERFORM note_activity(seat.room_id);
    PERFORM publish(seat.room_id);
    RETURN kept;
END
$$;
