-- Judges a line said while a picture is drawn, and scores it if it is right. `verdict` is what its sender may be told:
-- `right`, `close` or `wrong`; `knowing` if they know the word already; null while the game is paused.
-- `is_hidden` says that it would give the word away.
CREATE FUNCTION sketch_guess(
    game games, turn sketch_rounds, seat seats, line text, OUT verdict text, OUT is_hidden boolean
)
LANGUAGE plpgsql AS $$
BEGIN
    verdict := CASE WHEN seat.id = ANY (sketch_knowing(turn)) THEN 'knowing' ELSE sketch_verdict(turn, line) END;
    is_hidden := verdict <> 'wrong';
    IF game.paused_at IS NOT NULL AND verdict <> 'knowing' THEN
        verdict := NULL;
    ELSIF verdict = 'too_long' THEN
        verdict := 'wrong';
    ELSIF verdict = 'right' THEN
        PERFORM sketch_award(game, turn, seat);
    END IF;
END
$$;
