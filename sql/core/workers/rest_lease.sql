-- A worker goes to sleep. If it is the last and nobody is in any room, that is no outage, so the clock runs on unwound.
CREATE FUNCTION rest_lease(worker uuid) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM wind_clock();
    PERFORM end_lease(worker);
    UPDATE clock SET renewed_at = 'infinity'
    WHERE NOT EXISTS (SELECT FROM workers WHERE lease_until > game_now())
        AND NOT EXISTS (SELECT FROM connections)
        AND NOT EXISTS (SELECT FROM rooms WHERE due_at IS NOT NULL AND left_at IS NULL);
END
$$;
