-- The chunks of a batch that their sheets do not hold, each with its sheet, which is null unless the sender draws on it.
CREATE FUNCTION unstored_chunks(
    room_ids bigint[], sheet_ids integer[], writers bigint[], indexes integer[], chunks bytea[]
) RETURNS TABLE (room bigint, sender bigint, index integer, chunk bytea, place bigint, sheet sheets)
LANGUAGE sql STABLE AS $$
    SELECT room, sender, index, chunk, place, own.sheet
    FROM unnest(room_ids, sheet_ids, writers, indexes, chunks)
        WITH ORDINALITY AS batch (room, sheet_id, sender, index, chunk, place)
    LEFT JOIN LATERAL (
        SELECT sheets AS sheet FROM sheets WHERE room_id = room AND id = sheet_id AND writer = sender LIMIT 1
    ) AS own ON true
    WHERE index >= coalesce((own.sheet).count, 0)
$$;
