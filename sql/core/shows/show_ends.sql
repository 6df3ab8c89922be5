-- When a finished game's closing show is over, in Unix milliseconds. Null if it has none.
CREATE FUNCTION show_ends(game games) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE WHEN game.phase = 'finished' THEN hook_show_ends(game.kind, game) END;
END
$$;
