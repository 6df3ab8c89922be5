-- Stores and notifies each chunk that is the next one of an open sheet and comes from its drawer, and returns how many
-- that was. It locks sheets in order, and no room.
CREATE FUNCTION store_next_chunks(
    room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[]
) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    stored integer;
BEGIN
    WITH sent AS (
        SELECT * FROM unnest(room_ids, sheet_ids, writers, indexes, chunks) AS batch (room, sheet, sender, index, chunk)
        ORDER BY room, sheet
    ), counted AS (
        UPDATE sheets SET count = count + 1, bytes_left = bytes_left - length(chunk)
        FROM sent
        -- With a plain `=`, a plan made while the table is small may walk all of it. This leaves only a look-up a chunk.
        WHERE room_id = ANY (ARRAY[room]) AND id BETWEEN sheet AND sheet
            AND takes_ink(sheets, sender, index) AND has_room_for(sheets, 1, length(chunk))
        RETURNING sent.*
    ), kept AS (
        INSERT INTO ink (room_id, sheet_id, index, chunk) SELECT room, sheet, index, chunk FROM counted
    )
    SELECT count(notify_room(room, concat('i', sheet, ' ', index, ' ', encode(chunk, 'base64')))) INTO stored FROM counted;
    RETURN stored;
END
$$;
