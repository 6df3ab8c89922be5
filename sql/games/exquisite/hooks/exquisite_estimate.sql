-- Three parts, each waiting for the slowest artist, and the closing show. With no limit a part takes three minutes.
CREATE FUNCTION exquisite_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT 3 * coalesce((settings ->> 'seconds')::integer, 180) + 10 * least(players, 18)
$$;
