-- Stores a worker's batch, and returns the positions in it that were not stored, with the reason.
-- A batch nearly always holds one chunk a sheet, and takes one statement. Any other takes three, whatever it holds.
-- The commit need not wait for the disk: the drawer keeps the whole sheet.
CREATE FUNCTION store_ink(room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[])
RETURNS jsonb
LANGUAGE plpgsql STRICT SET search_path FROM CURRENT AS $$
BEGIN
    SET LOCAL synchronous_commit = off;
    IF store_next_chunks(room_ids, sheet_ids, writers, indexes, chunks) = cardinality(chunks) THEN
        RETURN '[]'::jsonb;
    END IF;
    PERFORM store_runs(room_ids, sheet_ids, writers, indexes, chunks);
    RETURN (
        SELECT coalesce(jsonb_agg(jsonb_build_array(place - 1, why_not_stored(
            EXISTS (SELECT FROM connections WHERE room_id = room AND id = sender OFFSET 0), sheet, index, chunk
        )) ORDER BY place), '[]')
        FROM unstored_chunks(room_ids, sheet_ids, writers, indexes, chunks)
    );
END
$$;
