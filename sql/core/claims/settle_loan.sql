-- Someone is about to sit down with this token. A lender gets the seat back, and a borrower keeps it unless the loan lasts.
-- Returns whether the seat was lent.
CREATE FUNCTION settle_loan(room bigint, token bytea) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    SELECT * INTO seat FROM seats WHERE room_id = room AND is_lent(seats) AND token IN (token_hash, lender_token_hash);
    IF seat.lender_token_hash = token THEN
        PERFORM recall_seat(seat);
    ELSIF NOT seat.loan_lasts THEN
        PERFORM end_loan(seat);
    END IF;
    RETURN seat.id IS NOT NULL;
END
$$;
