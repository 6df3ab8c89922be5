-- Every part is taken as it is, but for one that a leaver never began: the phase is repeated for those.
CREATE FUNCTION exquisite_fold(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    this_part integer := array_position(exquisite_phases(), game.phase);
BEGIN
    PERFORM close_sheets(game.room_id);
    PERFORM exquisite_tell_artist(game, held) FROM exquisite_parts AS held
    WHERE room_id = game.room_id AND step = game.step AND NOT done AND is_absent(room_id, artist_id);
    UPDATE exquisite_parts AS held SET done = true
    WHERE room_id = game.room_id AND step = game.step
        AND (artist_id IN (SELECT id FROM connected_players(game.room_id)) OR exquisite_is_drawn(game, held));
    IF EXISTS (SELECT FROM exquisite_parts WHERE room_id = game.room_id AND part = this_part AND NOT done) THEN
        PERFORM exquisite_repeat_part(game, this_part);
    ELSIF this_part < 3 THEN
        PERFORM exquisite_begin_part(game, this_part + 1);
    ELSE
        PERFORM finish_game(game);
    END IF;
END
$$;
