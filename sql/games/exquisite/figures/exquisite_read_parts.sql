-- A finished figure's uploaded `picture` or its `ink`, part by part from the head down, with null where there is none.
CREATE FUNCTION exquisite_read_parts(summary_key uuid, wanted_figure integer, wanted text) RETURNS bytea[]
LANGUAGE sql SET search_path FROM CURRENT AS $$
    SELECT array_agg(CASE
        WHEN wanted = 'picture' THEN CASE WHEN NOT blank THEN png END
        WHEN sheet IS NOT NULL THEN visible_ink(room_id, sheet, NULL)
        ELSE ink
    END ORDER BY part)
    FROM exquisite_figure_by_key(summary_key, wanted_figure)
    CROSS JOIN unnest(exquisite_sheets_by_key(summary_key, wanted_figure)) WITH ORDINALITY AS parts (sheet, part)
    LEFT JOIN exquisite_pictures USING (room_id, first_step, figure, part)
$$;
