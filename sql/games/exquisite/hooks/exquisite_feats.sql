CREATE FUNCTION exquisite_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT 'rescue', artist_id, 1::numeric, 1::numeric, NULL::integer FROM exquisite_parts AS held
    WHERE room_id = game.room_id AND stand_in AND exquisite_is_drawn(game, held);
END
$$;
