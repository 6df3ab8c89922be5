CREATE FUNCTION intercept_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state intercept_games := intercept_state(game);
    turn intercept_turns := intercept_turn(game);
BEGIN
    RETURN jsonb_build_object(
        'round', state.round,
        'rounds', intercept_last_round(state),
        'team', state.team,
        'codemaster', turn.codemaster_id,
        'clues', CASE WHEN game.phase IN ('guessing', 'result') THEN intercept_clues_view(turn) END,
        'interceptor', state.interceptor,
        'crowded', CASE WHEN game.phase = 'teams' THEN intercept_crowded_team(game) END,
        'teams', jsonb_build_object('a', intercept_team_view(game, turn, 'a'), 'b', intercept_team_view(game, turn, 'b')),
        'turns', intercept_turns_view(game),
        'winners', ARRAY(SELECT unnest(state.winners) ORDER BY 1),
        'won_by', state.won_by
    ) || CASE WHEN game.phase = 'result' THEN jsonb_build_object('code', turn.code) ELSE '{}' END;
END
$$;
