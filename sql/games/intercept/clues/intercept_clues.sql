-- A turn's clues, as far as they are written. One that is blank, or was taken down, is empty.
CREATE FUNCTION intercept_clues(turn intercept_turns) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT coalesce((piece_by_id(turn.room_id, clue)).text, '') FROM unnest(turn.clue_pieces) AS clue)
$$;
