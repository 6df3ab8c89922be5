-- A lent seat goes back to its lender, free of the votes against its borrower.
CREATE FUNCTION recall_seat(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM change_holder(seats, lender_token_hash, lender_browser) FROM seats
    WHERE room_id = seat.room_id AND id = seat.id AND is_lent(seats);
    PERFORM end_loan(seat);
    DELETE FROM removal_votes WHERE room_id = seat.room_id AND seat.id IN (seat_id, voter_id);
END
$$;
