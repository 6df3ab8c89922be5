-- The seat waits for its lender, less what was made in it since it was lent.
CREATE FUNCTION evict_borrower(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM erase_work(seat, seat.lent_after_line, seat.lent_after_piece);
    PERFORM recall_seat(seat);
    PERFORM drop_connection(seat);
    PERFORM mark_away(seat) WHERE seat.status = 'connected';
END
$$;
