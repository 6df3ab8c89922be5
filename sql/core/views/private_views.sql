-- The keys that a game lays over its public view, each set once for all the seats that get it.
CREATE FUNCTION private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF has_hook(game.kind, 'private_views') THEN
        RETURN QUERY EXECUTE format('SELECT * FROM %I($1, $2)', game.kind || '_private_views') USING game, viewers;
    END IF;
END
$$;
