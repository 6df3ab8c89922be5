-- The moves of a step in which all work at once: `write` saves the text so far, `done` hands in, and `resume` takes back.
CREATE FUNCTION work_on_task(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    piece pieces := piece_in_hand(game.room_id, seat);
    written text;
BEGIN
    IF move ->> 'move' <> 'write' THEN
        UPDATE tasks SET done = move ->> 'move' = 'done' WHERE room_id = game.room_id AND seat_id = seat;
        IF NOT FOUND THEN
            PERFORM refuse('not_yours', 'You have nothing to do just now.');
        END IF;
    ELSIF piece.id IS NULL OR piece.sheet_id IS NOT NULL THEN
        PERFORM refuse('not_your_task', 'That is not your task just now.');
    ELSE
        written := CASE WHEN NOT is_blank(move ->> 'text') THEN clean_line(move ->> 'text', 120) END;
        UPDATE pieces SET text = written, blank = written IS NULL WHERE room_id = game.room_id AND id = piece.id;
    END IF;
END
$$;
