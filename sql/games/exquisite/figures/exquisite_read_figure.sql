-- Null until a worker has stitched it as it is now.
CREATE FUNCTION exquisite_read_figure(summary_key uuid, wanted integer) RETURNS bytea
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    latest integer := exquisite_figure_edition(summary_key, wanted);
BEGIN
    RETURN (
        SELECT png FROM find_summary(summary_key) JOIN paintings USING (room_id, first_step)
        WHERE number = wanted AND edition = latest
    );
END
$$;
