-- What a chat may show of a summary's link, which is never the room's code. `covers` are its most-loved pictures, each
-- as its sheets from the top down. One with an uploaded strip cannot be painted from ink.
CREATE FUNCTION summary_preview(wanted uuid) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    summary summaries := find_summary(wanted);
BEGIN
    RETURN jsonb_build_object(
        'kind', summary.kind,
        'language', (SELECT language FROM rooms WHERE id = summary.room_id),
        'names', ARRAY(
            SELECT name FROM standings(summary.room_id, wanted) JOIN seats ON room_id = summary.room_id AND id = seat_id
            WHERE NOT is_out
            ORDER BY place, id
        ),
        'covers', ARRAY(
            SELECT jsonb_agg(jsonb_build_object(
                'sheet', sheet_id, 'width', width, 'height', height,
                'under', coalesce(CASE WHEN lies_on IS NOT NULL THEN layers_view(summary.room_id, sheet_id) END, '[]')
            ) ORDER BY place)
            FROM summary_pieces(summary) AS strip,
                LATERAL (SELECT * FROM sheets WHERE room_id = summary.room_id AND id = strip.sheet_id OFFSET 0) AS sheet
            WHERE shown
            GROUP BY number
            HAVING bool_or(count > 0 AND NOT blank) AND NOT bool_or(uploaded)
            ORDER BY sum((SELECT count(*) FROM hearts WHERE room_id = summary.room_id AND piece = strip.id)) DESC,
                max((SELECT count(*) FROM layers_under(summary.room_id, sheet_id))) DESC, sum(count) DESC
            LIMIT 3
        )
    );
END
$$;
