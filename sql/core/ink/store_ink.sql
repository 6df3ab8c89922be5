-- Stores a worker's batch, and returns the positions in it that were not stored, with the reason.
-- That nearly always takes one statement, and never more than four, whatever the batch holds.
-- The commit need not wait for the disk: the drawer keeps the whole sheet.
CREATE FUNCTION store_ink(room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[])
RETURNS jsonb
LANGUAGE plpgsql STRICT SET search_path FROM CURRENT AS $$
DECLARE
    rest record;
BEGIN
    SET LOCAL synchronous_commit = off;
    IF store_next_chunks(room_ids, sheet_ids, writers, indexes, chunks) = cardinality(chunks) THEN
        RETURN '[]'::jsonb;
    END IF;
    -- A run may begin with chunks that were sent before, or end past what its sheet can hold.
    SELECT array_agg(room) AS rooms, array_agg((sheet).id) AS sheets, array_agg(sender) AS senders,
        array_agg(index) AS indexes, array_agg(chunk) AS chunks
    INTO rest
    FROM (
        SELECT *, count(*) OVER so_far AS many, sum(length(chunk)) OVER so_far AS bytes
        FROM (
            SELECT DISTINCT ON (room, (sheet).id, index) *
            FROM unstored_chunks(room_ids, sheet_ids, writers, indexes, chunks)
            ORDER BY room, (sheet).id, index, place
        ) AS fresh
        WINDOW so_far AS (PARTITION BY room, (sheet).id ORDER BY index)
    ) AS measured
    WHERE index < (sheet).count + many AND has_room_for(sheet, many, bytes);
    PERFORM store_next_chunks(rest.rooms, rest.sheets, rest.senders, rest.indexes, rest.chunks);
    RETURN (
        SELECT coalesce(jsonb_agg(jsonb_build_array(place - 1, why_not_stored(
            EXISTS (SELECT FROM connections WHERE room_id = room AND id = sender OFFSET 0), sheet, index, chunk
        )) ORDER BY place), '[]')
        FROM unstored_chunks(room_ids, sheet_ids, writers, indexes, chunks)
    );
END
$$;
