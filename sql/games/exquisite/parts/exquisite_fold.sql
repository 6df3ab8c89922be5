-- Every part is taken as it is, but for one that a leaver never began: the phase is repeated for those.
CREATE FUNCTION exquisite_fold(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    this_part integer := array_position(exquisite_phases(), game.phase);
    accounted_for integer[] := ARRAY(
        SELECT piece FROM tasks WHERE room_id = room AND (done OR seat_id IN (SELECT id FROM connected_players(room)))
    );
BEGIN
    PERFORM collect_tasks(room);
    PERFORM exquisite_take_late_parts(game, this_part);
    UPDATE exquisite_parts SET done = true
    WHERE room_id = room AND part = this_part AND (piece = ANY (accounted_for) OR has_content(piece_by_id(room, piece)));
    IF EXISTS (SELECT FROM exquisite_parts WHERE room_id = room AND part = this_part AND NOT done) THEN
        PERFORM exquisite_repeat_part(game, this_part);
    ELSIF this_part < 3 THEN
        PERFORM exquisite_begin_part(game, this_part + 1);
    ELSE
        PERFORM finish_game(game);
    END IF;
END
$$;
