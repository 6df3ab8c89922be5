-- A browser has one vote, which any of its seats casts or takes back. `settle_votes` does the counting.
CREATE FUNCTION command_vote_out(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    target seats := removable_seat(seat, (message -> 'seat')::integer);
    own integer[] := ARRAY(
        SELECT id FROM seats WHERE room_id = seat.room_id AND (id = seat.id OR browser = seat.browser) AND id <> target.id
    );
BEGIN
    PERFORM require_player(seat);
    IF NOT (SELECT votes FROM rooms WHERE id = seat.room_id) THEN
        PERFORM refuse('no_votes', 'This room has no votes to remove.');
    END IF;
    DELETE FROM removal_votes WHERE room_id = seat.room_id AND seat_id = target.id AND voter_id = ANY (own);
    INSERT INTO removal_votes (room_id, seat_id, voter_id)
    SELECT seat.room_id, target.id, unnest(own) WHERE (message -> 'vote')::boolean;
END
$$;
