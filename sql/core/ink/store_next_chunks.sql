-- Stores and notifies each run of neighbouring chunks that goes on from where an open sheet ends, comes from its drawer
-- and fits whole. Returns how many chunks that was. It locks sheets in order, and no room.
CREATE FUNCTION store_next_chunks(
    room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[]
) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    stored integer;
BEGIN
    WITH runs AS (
        SELECT room, sheet, sender, min(index) AS first, count(*) AS many, sum(length(chunk)) AS bytes,
            chunks[min(position) : max(position)] AS run
        FROM unnest(room_ids, sheet_ids, writers, indexes, chunks)
            WITH ORDINALITY AS batch (room, sheet, sender, index, chunk, position)
        GROUP BY room, sheet, sender, index - position
        HAVING max(index) - min(index) < count(*)
        ORDER BY room, sheet
    ), counted AS (
        UPDATE sheets SET count = count + many, bytes_left = bytes_left - bytes
        FROM runs
        -- With a plain `=`, a plan made while the table is small may walk all of it. This leaves only a look-up a run.
        WHERE room_id = ANY (ARRAY[room]) AND id BETWEEN sheet AND sheet
            AND open AND NOT paused AND writer = sender AND count = first AND has_room_for(sheets, many, bytes)
        RETURNING runs.*
    ), kept AS (
        INSERT INTO ink (room_id, sheet_id, index, chunk)
        SELECT room, sheet, first - 1 + generate_subscripts(run, 1), unnest(run) FROM counted
    )
    SELECT sum(many) INTO stored
    FROM counted, LATERAL (SELECT count(notify_room(room, news)) FROM unnest(ink_news(sheet, first, run)) AS news) AS told (times)
    WHERE times > 0;
    RETURN coalesce(stored, 0);
END
$$;
