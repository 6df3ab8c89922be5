-- A room's last activity is indexed, so it is kept only to a thousandth of the time that makes it idle.
CREATE FUNCTION is_stale_activity(acted_at timestamptz) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT acted_at < wall_now() - period('idle_seconds') / 1000
$$;
