-- Ends the step's work. What is there counts, handed in or not, and the absent are told what became of theirs.
-- A blank piece is kept like any other, since its ink may still come.
CREATE FUNCTION collect_tasks(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM close_sheets(room);
    UPDATE pieces SET blank = is_blank_sheet(room, sheet_id)
    WHERE room_id = room AND id = ANY (ARRAY(SELECT piece FROM tasks WHERE room_id = room))
        AND sheet_id IS NOT NULL AND NOT uploaded;
    PERFORM CASE
        WHEN has_content(piece_by_id(room, piece)) THEN tell_player(
            room, seat_id, 'passed_on', 'While you were away, what you had so far was passed on.'
        )
        ELSE tell_player(room, seat_id, 'step_missed', 'While you were away, the game went on without your part.')
    END
    FROM tasks
    WHERE room_id = room AND NOT done AND piece IS NOT NULL AND is_absent(room, seat_id);
    DELETE FROM tasks WHERE room_id = room;
END
$$;
