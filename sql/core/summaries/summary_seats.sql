-- Everyone who played, the best first.
CREATE FUNCTION summary_seats(summary summaries) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_agg(
        jsonb_build_object(
            'id', id, 'name', name, 'score', score, 'place', place, 'face', face, 'colour', colour, 'computer', computer
        )
        ORDER BY place, id
    )
    FROM standings(summary.room_id, summary.key) JOIN seats ON room_id = summary.room_id AND id = seat_id
$$;
