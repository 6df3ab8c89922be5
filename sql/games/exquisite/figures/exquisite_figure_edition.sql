-- Grows whenever a finished figure changes.
CREATE FUNCTION exquisite_figure_edition(summary_key uuid, wanted integer) RETURNS integer
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT sum(edition)::integer FROM exquisite_figure_parts(find_summary(summary_key), wanted) AS part
    JOIN sheets ON sheets.room_id = part.room_id AND sheets.id = part.sheet_id
$$;
