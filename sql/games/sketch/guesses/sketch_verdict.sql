-- `right`, `close`, `wrong` or `too_long`, as `judge_guess` has them.
CREATE FUNCTION sketch_verdict(turn sketch_rounds, guess text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    -- A migration empties the targets when their shape changes.
    IF turn.target IS NULL THEN
        SELECT sketch_target(games, turn.word) INTO turn.target FROM games WHERE room_id = turn.room_id;
    END IF;
    RETURN judge_guess(turn.target, guess);
END
$$;
