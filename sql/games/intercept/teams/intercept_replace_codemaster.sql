-- The next codemaster gets a new code, and the full time if everyone is waiting for it.
-- A second change within one step could hand the role back to its first holder, so it begins a new step: that is
-- how clues for their old code are told from clues for the new one.
CREATE FUNCTION intercept_replace_codemaster(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    successor seats := seat_by_id(game.room_id, intercept_next_codemaster(game, turn.team));
BEGIN
    IF turn.team = (intercept_state(game)).team THEN
        PERFORM enter_phase(game.room_id, 'coding', intercept_seconds(game));
    ELSIF turn.redealt AND turn.first_step = game.step THEN
        PERFORM enter_phase(game.room_id, game.phase, seconds_left(game));
    END IF;
    UPDATE intercept_turns SET
        codemaster_id = successor.id, code = intercept_random_code(turn.code), clue_pieces = NULL,
        first_step = (running_game(game.room_id)).step, redealt = true
    WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team;
    PERFORM drop_task(game.room_id, turn.codemaster_id), intercept_give_boxes(game.room_id);
    PERFORM tell_player(game.room_id, turn.codemaster_id, 'code_passed_on',
        'While you were away, {{name}} took over as codemaster, with a new code.', jsonb_build_object('name', successor.name));
    PERFORM announce_seat(successor, 'new_codemaster', '{{name}} takes over as codemaster, with a new code.');
END
$$;
