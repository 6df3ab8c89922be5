-- Its link gets passed around, so it leaves out the room's code.
CREATE FUNCTION read_summary(wanted uuid) RETURNS jsonb
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT jsonb_build_object(
        'finished', floor(extract(epoch FROM summary.finished_at) * 1000),
        'expires', (SELECT kept_until(rooms) FROM rooms WHERE id = summary.room_id),
        'language', (SELECT language FROM rooms WHERE id = summary.room_id),
        'seats', summary_seats(summary),
        'game', resolve_quotes(summary.room_id, summary.game::text)::jsonb || gallery_view(summary)
            || jsonb_build_object('awards', summary.awards)
    )
    FROM find_summary(wanted) AS summary
$$;
