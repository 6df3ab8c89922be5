-- A question with a split vote, or with any call for discussion, goes back to its asker.
CREATE FUNCTION who_am_i_close_vote(game games, turn who_am_i_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    votes text[] := ARRAY(SELECT vote FROM who_am_i_ballot(turn));
BEGIN
    IF turn.kind = 'question' AND (votes @> '{yes, no}' OR votes @> '{discuss}') THEN
        PERFORM enter_phase(game.room_id, 'deciding', 15);
    ELSE
        PERFORM who_am_i_accept(game, turn);
    END IF;
END
$$;
