-- A worker's batch of them. Each is [room, connection, signal].
CREATE FUNCTION send_signals(batch jsonb) RETURNS void
LANGUAGE plpgsql STRICT SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM send_signal((sent -> 0)::bigint, (sent -> 1)::bigint, sent -> 2) FROM jsonb_array_elements(batch) AS sent;
END
$$;
