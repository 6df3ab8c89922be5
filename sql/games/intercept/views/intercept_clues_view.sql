CREATE FUNCTION intercept_clues_view(turn intercept_turns) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_agg(CASE WHEN (piece_by_id(turn.room_id, clue)).blank THEN '""' ELSE quote(clue) END)
    FROM unnest(turn.clue_pieces) AS clue
$$;
