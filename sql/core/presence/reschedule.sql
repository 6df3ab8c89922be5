CREATE FUNCTION reschedule(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    due timestamptz := next_deadline(room);
    is_watched boolean := EXISTS (SELECT FROM connections WHERE room_id = room);
BEGIN
    UPDATE rooms SET due_at = due, has_sockets = is_watched
    WHERE id = room AND (due_at, has_sockets) IS DISTINCT FROM (due, is_watched) AND failures = 0;
END
$$;
