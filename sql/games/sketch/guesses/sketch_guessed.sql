-- Fastest first.
CREATE FUNCTION sketch_guessed(turn sketch_rounds) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT seat_id FROM sketch_guesses WHERE room_id = turn.room_id AND round = turn.number ORDER BY place);
END
$$;
