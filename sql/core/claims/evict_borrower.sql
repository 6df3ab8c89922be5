-- The seat waits for its lender, less what was made in it since it was lent.
CREATE FUNCTION evict_borrower(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM erase_lines(seat.room_id, seat => seat.id, after => seat.lent_after_line);
    PERFORM recall_seat(seat);
    PERFORM drop_connection(seat);
    PERFORM mark_away(seat) WHERE seat.status = 'connected';
END
$$;
