CREATE FUNCTION history_view(room bigint) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(jsonb_agg(jsonb_build_object(
            'kind', kind,
            'summary', key,
            'finished', floor(extract(epoch FROM finished_at) * 1000),
            'winners', ARRAY(SELECT name FROM seats WHERE room_id = room AND id = ANY (winners) ORDER BY id)
        ) ORDER BY step), '[]')
        FROM (SELECT * FROM summaries WHERE room_id = room ORDER BY step DESC LIMIT 100) AS latest
    );
END
$$;
