CREATE FUNCTION exquisite_feats(game games) RETURNS TABLE (award text, seat integer, figure numeric, merit numeric)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT 'rescue', artist_id, count(*)::numeric, count(*)::numeric FROM exquisite_parts AS held
    WHERE room_id = game.room_id AND stand_in AND exquisite_is_drawn(game, held)
    GROUP BY artist_id;

    RETURN QUERY SELECT 'rainbow', drawer_id, colours::numeric, colours::numeric FROM colourful_sheets(game.room_id);

    RETURN QUERY SELECT (ARRAY['head', 'body', 'feet'])[part], artist_id, strokes::numeric, strokes::numeric
    FROM exquisite_parts AS held, exquisite_paper(game, held) AS paper
    WHERE held.room_id = game.room_id AND strokes >= 5 AND NOT blank
    ORDER BY part;
END
$$;
