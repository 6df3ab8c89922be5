-- The voters on an open turn are the others who are connected now, and those who voted and then glanced away.
-- The vote is null where none was cast.
CREATE FUNCTION who_am_i_ballot(turn who_am_i_turns) RETURNS TABLE (voter integer, vote text)
LANGUAGE sql STABLE AS $$
    SELECT player.id, vote
    FROM expected_players(turn.room_id) AS player
    LEFT JOIN who_am_i_votes AS cast_vote
        ON cast_vote.room_id = turn.room_id AND turn_number = turn.number AND cast_vote.seat_id = player.id
    WHERE player.id <> turn.seat_id AND (status = 'connected' OR vote IS NOT NULL)
$$;
