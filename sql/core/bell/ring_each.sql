-- Tells the workers that serve these rooms. The first letter of each payload says what kind of news it is.
--
-- A commit that notifies holds one lock, for the whole cluster, until it is durable. So a worker's call leaves its news
-- in `bells`, and the worker has it rung afterwards. It asks for that by setting `parlour.rooms_to_ring` to an empty
-- array, and reads its rooms there. Other callers notify as they commit.
CREATE FUNCTION ring_each(room_ids bigint[], payloads text[]) RETURNS void
LANGUAGE plpgsql STRICT AS $$
DECLARE
    to_ring bigint[] := nullif(current_setting('parlour.rooms_to_ring', true), '')::bigint[];
BEGIN
    IF to_ring IS NULL THEN
        PERFORM notify_room(unnest(room_ids), unnest(payloads));
        RETURN;
    END IF;
    INSERT INTO bells (channel, payload) SELECT unnest(room_ids), unnest(payloads);
    IF NOT room_ids <@ to_ring THEN
        PERFORM set_config('parlour.rooms_to_ring', (to_ring || room_ids)::text, true);
    END IF;
END
$$;
