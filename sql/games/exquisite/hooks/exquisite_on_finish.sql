-- The parts of a figure share its number. One that the end of the game overtook is credited only if it was begun.
-- A part whose ink came late, and which a stand-in drew too, hangs by itself after the figures.
CREATE FUNCTION exquisite_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    handed_in integer[] := ARRAY(SELECT piece FROM tasks WHERE room_id = room AND done);
    held exquisite_parts;
BEGIN
    PERFORM collect_tasks(room);
    FOR held IN SELECT * FROM exquisite_parts WHERE room_id = room LOOP
        UPDATE pieces SET
            number = held.figure, place = held.part,
            details = CASE WHEN NOT held.done AND id <> ALL (handed_in) THEN '{"unfinished": true}'::jsonb END
        WHERE room_id = room AND id = held.piece;
    END LOOP;
    PERFORM show_pieces(game, ARRAY(SELECT id FROM game_pieces(game) WHERE number IS NOT NULL));
    PERFORM show_when_drawn(game, ARRAY(SELECT id FROM game_pieces(game) WHERE number IS NULL AND place IS NOT NULL ORDER BY id));
END
$$;
