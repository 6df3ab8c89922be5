CREATE FUNCTION who_am_i_cast_vote(turn who_am_i_turns, voter integer, chosen text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF voter = turn.seat_id THEN
        PERFORM refuse('own_question', 'The others vote on your turn.');
    ELSIF turn.kind = 'guess' AND chosen NOT IN ('yes', 'no') THEN
        PERFORM refuse('yes_or_no', 'A guess is either right or wrong: vote Yes or No.');
    END IF;
    INSERT INTO who_am_i_votes (room_id, turn_number, seat_id, vote) VALUES (turn.room_id, turn.number, voter, chosen)
    ON CONFLICT (room_id, turn_number, seat_id) DO UPDATE SET vote = chosen;
END
$$;
