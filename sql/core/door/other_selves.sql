-- The other seats of a person's browser, which go when that person is removed. On a shared device, those who are in the
-- room are other people. A browser that holds the owner's seat is never turned out.
CREATE FUNCTION other_selves(seat seats) RETURNS SETOF seats
LANGUAGE sql STABLE AS $$
    WITH held AS (
        SELECT seats AS other, status IN ('connected', 'away') AND NOT walked_out AS is_in_room
        FROM seats
        WHERE room_id = seat.room_id AND browser = seat.browser AND id <> seat.id AND status <> 'removed'
            AND is_person(seat)
    )
    SELECT (other).* FROM held
    WHERE NOT EXISTS (SELECT FROM held WHERE is_owner(other))
        AND NOT (is_in_room AND (seat.shares_device OR EXISTS (SELECT FROM held WHERE is_in_room AND (other).shares_device)))
$$;
