-- The CSV of a finished game. With no rows from the game itself, there is one for each player's score.
-- Whoever has been removed from the room is left out, and so is whatever was taken down or stayed blank.
CREATE FUNCTION read_results(wanted uuid) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    summary summaries := find_summary(wanted);
    results jsonb := coalesce(resolve_quotes(summary.room_id, summary.results::text)::jsonb, (
        SELECT jsonb_agg(jsonb_build_object('seat_id', seat_id, 'points', score)) FROM standings(summary.room_id, wanted)
    ));
BEGIN
    RETURN jsonb_build_object('kind', summary.kind, 'finished', unix_ms(summary.finished_at), 'rows', ARRAY(
        SELECT jsonb_build_array(seats.name, round, word, is_right, round(seconds::numeric, 1), points)
        FROM jsonb_populate_recordset(NULL::result_row, results) AS result
        JOIN seats ON seats.room_id = summary.room_id AND seats.id = result.seat_id
        WHERE (seats.id IN (SELECT seat_id FROM standings(summary.room_id, wanted) WHERE NOT is_out)) IS TRUE
            AND (piece IS NULL OR has_content(piece_by_id(summary.room_id, piece)))
        ORDER BY round, seats.name COLLATE "und-x-icu"
    ));
END
$$;
