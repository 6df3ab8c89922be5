-- The turns whose codes have been shown, oldest first. The clue sheet is drawn from these.
CREATE FUNCTION intercept_turns_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(jsonb_agg(jsonb_build_object(
            'round', round,
            'team', team,
            'codemaster', codemaster_id,
            'code', code,
            'clues', intercept_clues_view(turn),
            'own_guess', own_guess,
            'rival_guess', rival_guess,
            'missed', intercept_is_missed(turn),
            'intercepted', intercept_is_intercepted(turn)
        ) ORDER BY round, team), '[]')
        FROM intercept_turns AS turn
        WHERE room_id = game.room_id AND revealed
    );
END
$$;
