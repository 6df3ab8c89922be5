-- The spectators who wait for a player's seat, first come first. One who is away keeps their place, but is passed over.
CREATE FUNCTION queued_seats(room bigint) RETURNS SETOF seats
LANGUAGE sql STABLE AS $$
    SELECT * FROM seats WHERE room_id = room AND queue_number IS NOT NULL AND status = 'connected' ORDER BY queue_number
$$;
