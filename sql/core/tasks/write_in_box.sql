-- Keeps a clean text as what the seat has written so far. Null or an empty one leaves the box blank.
CREATE FUNCTION write_in_box(room bigint, seat integer, written text, box integer DEFAULT 1) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE pieces SET text = nullif(written, ''), blank = coalesce(written, '') = ''
    WHERE room_id = room AND sheet_id IS NULL
        AND id = (SELECT piece + box - 1 FROM tasks WHERE room_id = room AND seat_id = seat AND box BETWEEN 1 AND boxes);
    IF NOT FOUND THEN
        PERFORM refuse('not_your_task', 'That is not your task just now.');
    END IF;
END
$$;
