-- The majority becomes the answer, and the ballot as it stands becomes the record.
CREATE FUNCTION who_am_i_accept(game games, turn who_am_i_turns) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM who_am_i_votes
    WHERE room_id = game.room_id AND turn_number = turn.number
        AND seat_id NOT IN (SELECT voter FROM who_am_i_ballot(turn));
    INSERT INTO who_am_i_votes (room_id, turn_number, seat_id, vote)
    SELECT game.room_id, turn.number, voter, 'unknown' FROM who_am_i_ballot(turn) WHERE vote IS NULL;
    PERFORM who_am_i_show_result(game, turn, who_am_i_majority(turn));
END
$$;
