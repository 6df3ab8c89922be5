-- A browser has one vote, which any of its seats casts or takes back. `settle_votes` does the counting.
CREATE FUNCTION command_vote_out(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    target seats := removable_seat(seat, (message -> 'seat')::integer);
    own integer[] := array_remove(seats_of_browser(seat), target.id);
BEGIN
    PERFORM require_player(seat);
    IF NOT (SELECT votes FROM rooms WHERE id = seat.room_id) THEN
        PERFORM refuse('no_votes', 'This room has no votes to remove.');
    ELSIF target.status <> 'connected' AND NOT EXISTS (
        SELECT FROM removal_votes WHERE room_id = seat.room_id AND seat_id = target.id
    ) THEN
        -- Otherwise two strangers in an empty room could take down everyone's work.
        PERFORM refuse('no_seat', 'A vote can only be started on someone who is here.');
    END IF;
    DELETE FROM removal_votes WHERE room_id = seat.room_id AND seat_id = target.id AND voter_id = ANY (own);
    INSERT INTO removal_votes (room_id, seat_id, voter_id)
    SELECT seat.room_id, target.id, unnest(own) WHERE (message -> 'vote')::boolean;
END
$$;
