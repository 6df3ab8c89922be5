-- A room's last activity is indexed, so it is not written anew for every command.
CREATE FUNCTION is_stale_activity(acted_at timestamptz) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT acted_at < wall_now() - interval '1 second'
$$;
