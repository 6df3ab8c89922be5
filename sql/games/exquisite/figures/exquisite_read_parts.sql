-- A finished figure's uploaded `picture` or its `ink`, part by part from the head down, with null where there is none.
CREATE FUNCTION exquisite_read_parts(summary_key uuid, wanted_figure integer, wanted text) RETURNS bytea[]
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT array_agg(CASE
        WHEN wanted = 'picture' THEN CASE WHEN NOT blank THEN png END
        WHEN NOT uploaded THEN joined_ink(part.room_id, sheet_id)
        ELSE ink
    END ORDER BY place)
    FROM generate_series(1, 3) AS place
    LEFT JOIN exquisite_figure_parts(find_summary(summary_key), wanted_figure) AS part USING (place)
    LEFT JOIN uploads ON uploads.room_id = part.room_id AND uploads.piece = part.id
$$;
