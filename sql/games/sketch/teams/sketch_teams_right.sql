CREATE FUNCTION sketch_teams_right(turn sketch_rounds) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT team FROM sketch_guesses JOIN sketch_members USING (room_id, seat_id)
        WHERE room_id = turn.room_id AND round = turn.number
    );
END
$$;
