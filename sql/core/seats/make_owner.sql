-- Gives the room, and the host's role with it, to whoever holds this seat now. Only the new owner's token wins a seat back.
CREATE FUNCTION make_owner(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM end_loan(seats) FROM seats
    WHERE room_id = seat.room_id AND id IN (seat.id, (SELECT owner_id FROM rooms WHERE id = seat.room_id));
    UPDATE rooms SET owner_id = seat.id, host_id = seat.id WHERE id = seat.room_id;
    DELETE FROM removal_votes WHERE room_id = seat.room_id AND seat_id = seat.id;
END
$$;
