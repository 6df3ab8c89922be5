-- Serves one room, so that no call holds two rooms' locks. Returns null when nothing is due.
-- Rooms with sockets go before those that everyone has left, of which thousands can fall due together.
-- A room that fails, or runs out of time, is tried again later, and the failure is returned for the worker's log.
CREATE FUNCTION tick() RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    moment timestamptz := game_now();
    room bigint := release_orphans();
    context text;
BEGIN
    IF room IS NOT NULL THEN
        RETURN jsonb_build_object('room', room);
    END IF;
    SELECT id INTO room FROM rooms WHERE due_at <= moment AND has_sockets
    ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        SELECT id INTO room FROM rooms WHERE due_at <= moment ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;
    END IF;
    IF NOT FOUND THEN
        PERFORM ring_forgotten_bells();
        RETURN NULL;
    END IF;
    BEGIN
        PERFORM apply_due(room);
        RETURN jsonb_build_object('room', room);
    EXCEPTION WHEN OTHERS OR query_canceled THEN
        GET STACKED DIAGNOSTICS context := PG_EXCEPTION_CONTEXT;
        UPDATE rooms SET failures = failures + 1, due_at = seconds_from_now(2 ^ least(failures, 8)) WHERE id = room;
        RETURN jsonb_build_object('room', room, 'failure', SQLERRM, 'sqlstate', SQLSTATE, 'context', context);
    END;
END
$$;
