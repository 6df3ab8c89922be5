-- Notifies as this transaction commits. That suits one that does not wait for the disk: for any other, see `ring_each`.
CREATE FUNCTION notify_room(room bigint, payload text) RETURNS void
LANGUAGE sql AS $$
    SELECT pg_notify('parlour_' || room, payload)
$$;
