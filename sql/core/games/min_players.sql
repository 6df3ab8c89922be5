-- How many a game needs with these settings. Its `min_players` hook may ask for fewer than its description does.
CREATE FUNCTION min_players(kind text, settings jsonb) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
DECLARE
    needed integer;
BEGIN
    IF has_hook(kind, 'min_players') THEN
        EXECUTE format('SELECT %I($1)', kind || '_min_players') INTO needed USING settings;
    END IF;
    RETURN coalesce(needed, (game_description(kind) -> 'min_players')::integer);
END
$$;
