-- Whether a turn's clues have yet to be handed in.
CREATE FUNCTION intercept_is_unwritten(turn intercept_turns) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM tasks WHERE room_id = turn.room_id AND piece = turn.clue_pieces[1] AND NOT done)
$$;
