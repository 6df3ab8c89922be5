CREATE FUNCTION game_feats(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(jsonb_agg(feat), '[]') FROM hook_feats(game.kind, game) AS feat);
END
$$;
