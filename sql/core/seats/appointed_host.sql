-- The host in their own right, here or not. Null while their seat is lent.
CREATE FUNCTION appointed_host(room bigint) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT id FROM seats WHERE room_id = room AND id = (SELECT host_id FROM rooms WHERE id = room) AND NOT is_lent(seats)
    );
END
$$;
