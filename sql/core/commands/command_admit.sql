-- Someone who stands in cannot let a second tab of their own into another's seat.
CREATE FUNCTION command_admit(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    claim claims;
BEGIN
    PERFORM require_host(seat);
    SELECT * INTO claim FROM claims WHERE room_id = seat.room_id AND id = (message -> 'claim')::integer;
    IF NOT FOUND THEN
        PERFORM refuse('no_claim', 'That request is no longer waiting.');
    ELSIF (message -> 'allow')::boolean THEN
        PERFORM require_appointed_host(seat) WHERE claim.browser = seat.browser;
        PERFORM grant_claim(seat_by_id(seat.room_id, claim.seat_id), agreed => is_appointed_host(seat));
    ELSE
        DELETE FROM claims WHERE room_id = seat.room_id AND id = claim.id;
    END IF;
END
$$;
