-- Null for a game with no `results` function.
CREATE FUNCTION game_results(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT jsonb_agg(result) FROM hook_results(game.kind, game) AS result);
END
$$;
