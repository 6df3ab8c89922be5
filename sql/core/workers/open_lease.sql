-- Returns the clock's offset, as `renew_lease` does.
CREATE FUNCTION open_lease(worker uuid) RETURNS bigint
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    paused_ms bigint := wind_clock();
BEGIN
    INSERT INTO workers (id, lease_until) VALUES (worker, lease_end());
    RETURN paused_ms;
END
$$;
