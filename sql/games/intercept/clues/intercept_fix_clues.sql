-- From here on they are shown as the codemaster's pieces.
CREATE FUNCTION intercept_fix_clues(turn intercept_turns, written text[]) RETURNS void
LANGUAGE sql AS $$
    UPDATE intercept_turns
    SET clues = written, clue_pieces = ARRAY(SELECT add_piece(room_id, codemaster_id, clue) FROM unnest(written) AS clue)
    WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team
$$;
