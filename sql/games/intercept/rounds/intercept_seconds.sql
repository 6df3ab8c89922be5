-- Null is no limit.
CREATE FUNCTION intercept_seconds(game games) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT (game.settings ->> 'seconds')::integer
$$;
