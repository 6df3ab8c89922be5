-- The host in their own right, or nobody while their seat is lent.
CREATE FUNCTION showdown_reviewers(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(
        SELECT id FROM seats
        WHERE room_id = game.room_id AND id = (SELECT host_id FROM rooms WHERE id = game.room_id) AND is_appointed_host(seats)
    )
$$;
