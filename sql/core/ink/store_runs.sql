-- For each sheet, stores and notifies as one run all the chunks that go on from where it ends, as far as they fit.
CREATE FUNCTION store_runs(room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[])
RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    notified integer;
BEGIN
    WITH measured AS (
        SELECT *, count(*) OVER so_far AS many, sum(length(chunk)) OVER so_far AS bytes
        FROM (
            SELECT DISTINCT ON (room, (sheet).id, index) *
            FROM unstored_chunks(room_ids, sheet_ids, writers, indexes, chunks)
            ORDER BY room, (sheet).id, index, place
        ) AS fresh
        WINDOW so_far AS (PARTITION BY room, (sheet).id ORDER BY index)
    ), runs AS (
        SELECT room, (sheet).id AS sheet_id, sender, min(index) AS first, max(bytes) AS size,
            array_agg(chunk ORDER BY index) AS run
        FROM measured
        WHERE index < (sheet).count + many AND has_room_for(sheet, many, bytes)
        GROUP BY 1, 2, 3
        ORDER BY 1, 2
    ), counted AS (
        UPDATE sheets SET count = count + cardinality(run), bytes_left = bytes_left - size
        FROM runs
        WHERE room_id = ANY (ARRAY[room]) AND id BETWEEN sheet_id AND sheet_id
            AND takes_ink(sheets, sender, first) AND has_room_for(sheets, cardinality(run), size)
        RETURNING runs.*
    ), kept AS (
        INSERT INTO ink (room_id, sheet_id, index, chunk)
        SELECT room, sheet_id, first - 1 + generate_subscripts(run, 1), unnest(run) FROM counted
    )
    SELECT count(notify_room(room, news)) INTO notified FROM counted, unnest(ink_news(sheet_id, first, run)) AS news;
END
$$;
