-- Null until a worker has stitched it as it is now.
CREATE FUNCTION exquisite_read_figure(summary_key uuid, wanted integer) RETURNS bytea
LANGUAGE sql SET search_path FROM CURRENT AS $$
    SELECT stitched FROM exquisite_figure_by_key(summary_key, wanted)
    WHERE stitched_edition = exquisite_figure_edition(summary_key, wanted)
$$;
