CREATE FUNCTION done_seats(room bigint) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT seat_id FROM tasks WHERE room_id = room AND done ORDER BY seat_id);
END
$$;
