-- Lends the seat. A host's role that was handed to it goes back to the owner.
CREATE FUNCTION grant_claim(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    claim claims;
BEGIN
    DELETE FROM claims WHERE room_id = seat.room_id AND seat_id = seat.id RETURNING * INTO STRICT claim;
    UPDATE seats SET lender_token_hash = token_hash, lender_browser = browser
    WHERE room_id = seat.room_id AND id = seat.id AND NOT is_lent(seats);
    PERFORM change_holder(seat, claim.token_hash, claim.browser);
    UPDATE rooms SET host_id = owner_id WHERE id = seat.room_id AND host_id = seat.id;
    PERFORM announce_seat(seat, 'claimed', '{{name}} is back on another device.');
END
$$;
