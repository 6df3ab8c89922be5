-- Takes down a seat's doodle, and what it wrote and drew in every game of the room, or only past a line and a piece.
CREATE FUNCTION erase_work(seat seats, after_line integer DEFAULT NULL, after_piece integer DEFAULT 0) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
BEGIN
    PERFORM erase_lines(room, seat => seat.id, after => after_line);
    PERFORM wipe_ink(room, ARRAY(SELECT id FROM sheets WHERE room_id = room AND drawer_id = seat.id AND on_pad_since IS NOT NULL));
    PERFORM take_down(room, ARRAY(
        SELECT id FROM pieces
        WHERE room_id = room AND maker_id = seat.id AND NOT taken_down AND id > after_piece AND (line <= after_line) IS NOT TRUE
    ));
END
$$;
