-- Tells the workers that serve a room. The first letter of the payload says what kind of news it is.
--
-- A commit that notifies holds one lock, for the whole cluster, until it is durable. So a worker's call leaves its news
-- in `bells`, and the worker has it rung afterwards. It asks for that by setting `parlour.rooms_to_ring` to an empty
-- array, and reads its rooms there. Other callers notify as they commit.
CREATE FUNCTION ring(room bigint, payload text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    to_ring bigint[] := nullif(current_setting('parlour.rooms_to_ring', true), '')::bigint[];
BEGIN
    IF to_ring IS NULL THEN
        PERFORM notify_room(room, payload);
        RETURN;
    END IF;
    INSERT INTO bells (channel, payload) VALUES (room, ring.payload);
    IF room <> ALL (to_ring) THEN
        PERFORM set_config('parlour.rooms_to_ring', (to_ring || room)::text, true);
    END IF;
END
$$;
