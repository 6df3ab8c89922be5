-- The people who watch this game.
CREATE FUNCTION sketch_audience(room bigint) RETURNS SETOF seats
LANGUAGE sql STABLE AS $$
    SELECT * FROM seats
    WHERE room_id = room AND status <> 'removed' AND is_person(seats)
        AND id NOT IN (SELECT seat_id FROM game_players WHERE room_id = room)
$$;
