-- What a removed seat wrote and drew goes with it, in every game of the room. It has no say in what is a favourite.
CREATE FUNCTION erase_seat(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
BEGIN
    UPDATE seats SET erased = true WHERE room_id = room AND id = seat.id;
    PERFORM erase_lines(room, seat => seat.id);
    DELETE FROM hearts WHERE room_id = room AND seat_id = seat.id;
    PERFORM wipe_ink(room, ARRAY(SELECT id FROM sheets WHERE room_id = room AND drawer_id = seat.id AND on_pad_since IS NOT NULL));
    PERFORM take_down(room, ARRAY(SELECT id FROM pieces WHERE room_id = room AND maker_id = seat.id AND NOT taken_down));
END
$$;
