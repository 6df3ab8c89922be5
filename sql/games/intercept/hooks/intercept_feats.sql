-- A code is passed safely when its team reads it and the rival, who may try from the second round, does not.
CREATE FUNCTION intercept_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT 'breaker', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM intercept_right_proposals(game)
    WHERE is_first AND is_followed AND NOT is_own
    GROUP BY seat_id;

    RETURN QUERY SELECT 'smooth', codemaster_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM intercept_turns AS turn
    WHERE room_id = game.room_id AND revealed AND round > 1
        AND NOT intercept_is_missed(turn) AND NOT intercept_is_intercepted(turn)
    GROUP BY codemaster_id;

    RETURN QUERY SELECT 'hunch', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM intercept_right_proposals(game)
    WHERE NOT is_followed
    GROUP BY seat_id;

    RETURN QUERY SELECT 'tuned', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM intercept_right_proposals(game)
    WHERE is_first AND is_followed AND is_own
    GROUP BY seat_id;
END
$$;
