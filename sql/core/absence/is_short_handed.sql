-- Whether the game waits for players: for enough of them, or for the last few.
CREATE FUNCTION is_short_handed(game games) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT game.ending IS NULL AND coalesce(game.gives_up_at, game.resumes_at) IS NOT NULL
$$;
