-- Whoever holds the seat now has it for good, with the private lines that were kept from a borrower.
CREATE FUNCTION end_loan(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET
        lender_token_hash = NULL, lender_browser = NULL, loan_lasts = false, lent_after_line = NULL, lent_after_piece = NULL
    WHERE room_id = seat.room_id AND id = seat.id AND is_lent(seats);
    IF FOUND THEN
        UPDATE chat_lines SET audience = array_replace(audience, -seat.id, seat.id)
        WHERE room_id = seat.room_id AND -seat.id = ANY (audience);
    END IF;
END
$$;
