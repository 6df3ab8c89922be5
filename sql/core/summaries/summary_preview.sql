-- What a chat may show of a summary's link, which is never the room's code. `covers` are its most-loved pictures, each
-- as its sheets from the top down.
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
            SELECT jsonb_agg(jsonb_build_object('sheet', id, 'width', width, 'height', height) ORDER BY place)
            FROM summary_covers(summary) AS picture, unnest(picture.sheets) WITH ORDINALITY AS strip (sheet, place)
            JOIN sheets ON room_id = summary.room_id AND id = strip.sheet
            GROUP BY piece
            HAVING bool_or(count > 0 AND blank IS NOT TRUE)
            ORDER BY jsonb_array_length(jsonb_path_query_array(
                summary.game, '$.hearts[*] ? (@.piece == $piece).seats[*]', jsonb_build_object('piece', piece)
            )) DESC, sum(count) DESC
            LIMIT 3
        )
    );
END
$$;
