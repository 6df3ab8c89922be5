-- What a removed seat wrote and drew goes with it.
CREATE FUNCTION erase_seat(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET erased = true WHERE room_id = seat.room_id AND id = seat.id;
    PERFORM erase_lines(seat.room_id, seat => seat.id);
    PERFORM wipe_sheets_of(seat.room_id, seat.id);
    UPDATE summaries SET game = redact(kind, game, seat.id)
    WHERE room_id = seat.room_id AND scores ? seat.id::text;
END
$$;
