-- The seats that know the word, spectators among them.
CREATE FUNCTION sketch_knowing(turn sketch_rounds) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT sketch_guessed(turn) || turn.drawer_id || turn.audience_right
$$;
