-- A changed proposal goes to the back of the queue; a repeated one keeps its place.
CREATE FUNCTION intercept_propose(game games, seat integer, proposed integer[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM intercept_require_guess(game, intercept_turn(game), seat, proposed);
    INSERT INTO intercept_proposals (room_id, seat_id, code, place)
    SELECT game.room_id, seat, proposed, coalesce(max(place), 0) + 1 FROM intercept_proposals WHERE room_id = game.room_id
    ON CONFLICT (room_id, seat_id) DO UPDATE SET code = excluded.code, place = excluded.place
    WHERE intercept_proposals.code <> excluded.code;
END
$$;
