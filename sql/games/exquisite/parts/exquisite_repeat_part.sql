-- Gives the missing parts to stand-ins, one each. A part that finds none waits for the next repeat.
CREATE FUNCTION exquisite_repeat_part(game games, this_part integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    missing exquisite_parts;
    artist integer;
BEGIN
    PERFORM enter_phase(game.room_id, game.phase, (game.settings ->> 'seconds')::integer);
    FOR missing IN
        SELECT * FROM exquisite_parts WHERE room_id = game.room_id AND part = this_part AND NOT done ORDER BY figure
    LOOP
        artist := exquisite_stand_in(game, missing);
        UPDATE exquisite_parts SET artist_id = artist, piece = NULL, stand_in = true
        WHERE (room_id, figure, part) = (game.room_id, missing.figure, this_part) AND artist IS NOT NULL;
    END LOOP;
    PERFORM exquisite_give_out(game, this_part);
END
$$;
