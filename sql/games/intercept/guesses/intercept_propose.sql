-- A changed proposal goes to the back of the queue; a repeated one keeps its place. One that a shared device only
-- sends `along` with its holder's earns no award.
CREATE FUNCTION intercept_propose(game games, seat integer, proposed integer[], is_along boolean) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM intercept_require_guess(game, intercept_turn(game), seat, proposed);
    INSERT INTO intercept_proposals (room_id, seat_id, code, along, place)
    SELECT game.room_id, seat, proposed, is_along, coalesce(max(place), 0) + 1
    FROM intercept_proposals WHERE room_id = game.room_id
    ON CONFLICT (room_id, seat_id) DO UPDATE SET code = excluded.code, along = excluded.along, place = excluded.place
    WHERE intercept_proposals.code <> excluded.code;
END
$$;
