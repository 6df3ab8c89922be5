CREATE FUNCTION exquisite_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT 'rescue', artist_id, 1::numeric, 1::numeric, piece FROM exquisite_parts
    WHERE room_id = game.room_id AND stand_in AND has_content(piece_by_id(room_id, piece));
END
$$;
