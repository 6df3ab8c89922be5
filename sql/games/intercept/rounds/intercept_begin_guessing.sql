-- The clues leave their codemaster's hands.
CREATE FUNCTION intercept_begin_guessing(game games, turn intercept_turns) RETURNS void
LANGUAGE sql AS $$
    SELECT drop_task(game.room_id, turn.codemaster_id), enter_phase(game.room_id, 'guessing', intercept_seconds(game))
$$;
