-- Fills blank notes, all but those of the writers who are still waited for.
CREATE FUNCTION who_am_i_fill_notes(game games, waited_for integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    note who_am_i_notes;
BEGIN
    FOR note IN
        SELECT * FROM who_am_i_notes
        WHERE room_id = game.room_id AND persona IS NULL AND writer_id <> ALL (waited_for)
        ORDER BY draft IS NULL, position
    LOOP
        PERFORM who_am_i_fill_note(game, note);
    END LOOP;
    IF NOT EXISTS (SELECT FROM who_am_i_notes WHERE room_id = game.room_id AND persona IS NULL) THEN
        PERFORM enter_phase(game.room_id, 'countdown', 5);
    END IF;
END
$$;
