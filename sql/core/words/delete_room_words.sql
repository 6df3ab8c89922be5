CREATE FUNCTION delete_room_words(typed text, token bytea) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
BEGIN
    PERFORM require_appointed_host(seat_by_token(room, token));
    DELETE FROM room_words WHERE room_id = room;
    UPDATE rooms SET word_count = 0 WHERE id = room;
    PERFORM switch_own_words(room, false);
    PERFORM note_setup_change(room, '{words}');
    PERFORM note_activity(room);
    PERFORM publish(room);
END
$$;
