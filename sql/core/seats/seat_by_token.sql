-- To its lender's token a lent seat is still their own, with all its powers.
CREATE FUNCTION seat_by_token(room bigint, token bytea) RETURNS seats
LANGUAGE plpgsql STABLE AS $$
DECLARE
    seat seats;
BEGIN
    SELECT * INTO seat FROM seats WHERE room_id = room AND token_hash = token;
    IF NOT FOUND THEN
        SELECT * INTO seat FROM seats WHERE room_id = room AND lender_token_hash = token;
    END IF;
    IF NOT FOUND THEN
        PERFORM refuse('bad_token', 'That token holds no seat in this room.');
    ELSIF seat.status = 'removed' THEN
        PERFORM refuse('removed', 'You were removed from this room.');
    ELSIF seat.lender_token_hash = token THEN
        seat.lender_token_hash := NULL;
    END IF;
    RETURN seat;
END
$$;
