CREATE FUNCTION who_am_i_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn who_am_i_turns := who_am_i_turn(game);
    running boolean := game.phase <> 'finished';
BEGIN
    RETURN jsonb_build_object(
        'topic', who_am_i_topic(game),
        'turn', CASE WHEN running THEN turn.seat_id END,
        'notes', who_am_i_notes_view(game, NULL),
        'asked', CASE WHEN running AND turn.text IS NOT NULL THEN who_am_i_turn_view(game, turn) END,
        'history', who_am_i_history_view(game, NULL)
    ) || jsonb_strip_nulls(jsonb_build_object(
        'majority', CASE WHEN game.phase IN ('deciding', 'discussing') THEN who_am_i_majority(turn) END
    ));
END
$$;
