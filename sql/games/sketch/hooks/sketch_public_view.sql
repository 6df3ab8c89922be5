CREATE FUNCTION sketch_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
BEGIN
    RETURN jsonb_build_object(
        'round', turn.number,
        'rounds', CASE WHEN game.phase = 'finished' THEN turn.number ELSE turn.rounds_planned END,
        'drawer', turn.drawer_id,
        'sheet', CASE WHEN game.phase <> 'finished' THEN turn.sheet END,
        'mask', turn.mask,
        'direction', turn.direction,
        'guessed', sketch_guessed(turn),
        'earned', ARRAY(
            SELECT jsonb_build_object('seat', seat_id, 'points', points)
            FROM (
                SELECT seat_id, points, place FROM sketch_guesses WHERE room_id = game.room_id AND round = turn.number
                UNION ALL
                SELECT turn.drawer_id, turn.drawer_points, NULL WHERE turn.drawer_points > 0
            ) AS earned
            ORDER BY place
        )
    ) || jsonb_strip_nulls(jsonb_build_object(
        'teams', sketch_teams_view(game),
        'audience', sketch_audience_view(game, turn),
        'ends', CASE WHEN game.paused_at IS NULL THEN unix_ms(sketch_ends_at(game)) END,
        'word', CASE WHEN game.phase <> 'drawing' THEN quote(turn.word_piece) END
    ));
END
$$;
