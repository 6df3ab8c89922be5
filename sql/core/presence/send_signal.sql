-- Signals are notified and never stored. A screen sends none.
CREATE FUNCTION send_signal(room bigint, connection bigint, signal jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats := seat_by_connection(room, connection);
BEGIN
    SET LOCAL synchronous_commit = off;
    IF seat.role <> 'screen' THEN
        PERFORM notify_room(room, 's' || (signal || jsonb_build_object('seat', seat.id))::text);
    END IF;
END
$$;
