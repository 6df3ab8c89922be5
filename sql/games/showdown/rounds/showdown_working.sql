-- Those whom the phase waits for.
CREATE FUNCTION showdown_working(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT working_seats(game.room_id) || ARRAY(
        SELECT seat_id FROM showdown_ballots WHERE room_id = game.room_id AND pieces <> '{}'
        INTERSECT
        SELECT id FROM seats WHERE room_id = game.room_id AND status = 'connected'
        ORDER BY 1
    )
$$;
