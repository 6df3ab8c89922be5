-- Null until a worker has painted it as it is now, and empty if it cannot be painted.
CREATE FUNCTION read_painting(summary_key uuid, wanted integer) RETURNS bytea
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    latest integer := painting_edition(summary_key, wanted);
BEGIN
    RETURN (
        SELECT png FROM find_summary(summary_key) JOIN paintings USING (room_id, first_step)
        WHERE number = wanted AND edition = latest
    );
END
$$;
