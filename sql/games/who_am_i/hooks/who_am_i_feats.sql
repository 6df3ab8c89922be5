-- A riddle is a note that was solved in the end, so that it shows nobody up.
CREATE FUNCTION who_am_i_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    RETURN QUERY SELECT 'detective', seat_id, turns, -turns, NULL::integer FROM who_am_i_solved(game);

    RETURN QUERY SELECT 'riddle', writer_id, turns, turns, NULL::integer FROM who_am_i_solved(game) WHERE turns >= 3;

    RETURN QUERY SELECT 'warm', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer FROM who_am_i_turns
    WHERE room_id = room AND kind = 'question' AND answer = 'yes'
    GROUP BY seat_id
    HAVING count(*) >= 2;

    RETURN QUERY SELECT 'debate', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer FROM who_am_i_turns AS turn
    WHERE room_id = room AND kind = 'question'
        AND ARRAY(SELECT vote FROM who_am_i_votes WHERE room_id = room AND turn_number = turn.number) @> '{yes, no}'
    GROUP BY seat_id;
END
$$;
