-- The socket takes no more ink for these sheets, or by default for any of the room's. What was on its way can still be
-- handed in, for as long as a browser may need to find another worker.
CREATE FUNCTION close_sheets(room bigint, closed integer[] DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_sheets(room);
    UPDATE sheets SET open = false, paused = false, late_until = seconds_from_now(30)
    WHERE room_id = room AND open AND (closed IS NULL OR id = ANY (closed));
END
$$;
