-- Workers wind the clock each second, so a longer silence means that none could reach the database.
-- While all of them sleep, `renewed_at` is infinity.
CREATE FUNCTION is_outage(renewed_at timestamptz) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT renewed_at < wall_now() - interval '3 seconds'
$$;
