-- What a removed seat wrote and drew goes with it, in every game of the room. It has no say in what is a favourite.
CREATE FUNCTION erase_seat(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
BEGIN
    UPDATE seats SET erased = true WHERE room_id = room AND id = seat.id;
    DELETE FROM hearts WHERE room_id = room AND seat_id = seat.id;
    PERFORM erase_work(seat);
END
$$;
