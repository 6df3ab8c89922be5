-- Both codemasters get their codes now, so that nobody waits twice.
CREATE FUNCTION intercept_begin_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state intercept_games;
BEGIN
    UPDATE intercept_games SET round = round + 1, team = coalesce(intercept_rival(interceptor), 'a')
    WHERE room_id = game.room_id
    RETURNING * INTO state;
    PERFORM enter_phase(game.room_id, 'coding', intercept_seconds(game));
    INSERT INTO intercept_turns (room_id, round, team, codemaster_id, code, first_step)
    SELECT
        room_id, state.round, team, intercept_next_codemaster(game, team), intercept_random_code(NULL),
        (running_game(room_id)).step
    FROM intercept_teams
    WHERE room_id = game.room_id;
    PERFORM intercept_give_boxes(game.room_id);
END
$$;
