-- A spectator's view, and over it the secrets that the game shows a referee.
CREATE FUNCTION referee_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    secrets jsonb := '{}'::jsonb;
BEGIN
    IF game.ending IS NULL AND has_hook(game.kind, 'referee_view') THEN
        EXECUTE format('SELECT %I($1)', game.kind || '_referee_view') INTO secrets USING game;
    END IF;
    RETURN game_view(game, NULL) || secrets;
END
$$;
