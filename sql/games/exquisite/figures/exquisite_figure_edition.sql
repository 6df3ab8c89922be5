-- Grows whenever a finished figure changes. It starts at 1: 0 marks a picture that an earlier build stitched.
CREATE FUNCTION exquisite_figure_edition(summary_key uuid, wanted integer) RETURNS integer
LANGUAGE sql SET search_path FROM CURRENT AS $$
    SELECT 1 + shown.wipes + (
        SELECT coalesce(sum(edition), 0)::integer
        FROM unnest(exquisite_sheets_by_key(summary_key, wanted)) AS sheet
        JOIN sheets ON sheets.room_id = shown.room_id AND sheets.id = sheet
    )
    FROM exquisite_figure_by_key(summary_key, wanted) AS shown
$$;
