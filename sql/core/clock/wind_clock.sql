-- Books an outage, if there was one, and returns the milliseconds of all of them.
-- The gap is kept in seconds: an interval with days in it would follow daylight saving time.
CREATE FUNCTION wind_clock() RETURNS bigint
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM clock FOR NO KEY UPDATE;
    UPDATE clock SET
        paused = paused + make_interval(secs => extract(epoch FROM wall_now() - renewed_at)),
        settled_at = renewed_at - paused + interval '10 seconds'
    WHERE is_outage(renewed_at);
    UPDATE clock SET renewed_at = greatest(nullif(renewed_at, 'infinity'), wall_now());
    RETURN (SELECT extract(epoch FROM paused) * 1000 FROM clock);
END
$$;
