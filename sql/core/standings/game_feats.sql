CREATE FUNCTION game_feats(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    feats jsonb;
BEGIN
    IF has_hook(game.kind, 'feats') THEN
        EXECUTE format('SELECT jsonb_agg(feat) FROM %I($1) AS feat', game.kind || '_feats') INTO feats USING game;
    END IF;
    RETURN coalesce(feats, '[]');
END
$$;
