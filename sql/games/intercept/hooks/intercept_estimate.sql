-- A minute for the teams, and some five rounds. In each, codes are written at once and then guessed one after the other;
-- three players have only one code.
CREATE FUNCTION intercept_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT 60 + 5 * (0.8 * seconds + CASE WHEN players = 3 THEN 1 ELSE 2 END * (0.5 * seconds + 8))
    FROM coalesce((settings ->> 'seconds')::integer, 150) AS seconds
$$;
