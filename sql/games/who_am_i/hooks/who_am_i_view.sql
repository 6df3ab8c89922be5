CREATE FUNCTION who_am_i_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn who_am_i_turns := who_am_i_turn(game);
    running boolean := game.phase <> 'finished';
BEGIN
    RETURN jsonb_build_object(
        'topic', who_am_i_topic(game),
        'turn', CASE WHEN running THEN turn.seat_id END,
        'notes', who_am_i_notes_view(game, viewer),
        'asked', CASE WHEN running AND turn.text IS NOT NULL THEN who_am_i_turn_view(game, turn) END,
        'history', who_am_i_history_view(game, viewer)
    ) || jsonb_strip_nulls(jsonb_build_object(
        'target', CASE WHEN game.phase = 'assigning' THEN (
            SELECT seat_id FROM who_am_i_notes WHERE room_id = game.room_id AND writer_id = viewer
        ) END,
        'majority', CASE WHEN game.phase IN ('deciding', 'discussing') THEN who_am_i_majority(turn) END
    ));
END
$$;
