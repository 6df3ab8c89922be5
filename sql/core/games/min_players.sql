-- How many a game needs with these settings. Its `min_players` hook may ask for fewer than its description does.
CREATE FUNCTION min_players(kind text, settings jsonb) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(hook_min_players(kind, settings), (game_description(kind) -> 'min_players')::integer);
END
$$;
