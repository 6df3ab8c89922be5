-- The moves of a step in which all work at once: `write` saves the text so far, `done` hands in, and `resume` takes back.
CREATE FUNCTION work_on_task(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF move ->> 'move' = 'write' THEN
        PERFORM write_in_box(game.room_id, seat, CASE WHEN NOT is_blank(move ->> 'text') THEN clean_line(move ->> 'text', 120) END);
    ELSE
        UPDATE tasks SET done = move ->> 'move' = 'done' WHERE room_id = game.room_id AND seat_id = seat;
        IF NOT FOUND THEN
            PERFORM refuse('not_yours', 'You have nothing to do just now.');
        END IF;
    END IF;
END
$$;
