-- For the host alone: each word with its other answers and its note, in the order of the list.
CREATE FUNCTION read_room_words(typed text, token bytea) RETURNS json
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := find_room(typed);
BEGIN
    PERFORM require_appointed_host(seat_by_token(room, token));
    RETURN (
        SELECT coalesce(json_agg(json_build_object('answers', word || others, 'note', note) ORDER BY position, word), '[]')
        FROM room_words WHERE room_id = room
    );
END
$$;
