-- Ink is measured when a sheet is given out and when a game ends, so that storing it touches no room.
-- The 4 KiB a sheet stand for the sheet's own row, and what its game keeps of that turn.
CREATE FUNCTION measure_ink(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE rooms SET ink_bytes = (
        SELECT coalesce(sum(4096 + greatest(0, bytes_given - bytes_left) + count * row_bytes()), 0)
        FROM sheets
        WHERE room_id = room
    )
    WHERE id = room;
END
$$;
