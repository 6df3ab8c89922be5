CREATE FUNCTION intercept_clues_view(turn intercept_turns) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_agg(quote(clue)) FROM unnest(turn.clue_pieces) AS clue
$$;
