CREATE FUNCTION summary_pieces(summary summaries) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT * FROM pieces WHERE room_id = summary.room_id AND first_step = summary.first_step
$$;
