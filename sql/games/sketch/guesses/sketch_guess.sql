-- Judges a line said while a picture is drawn, and scores a player's right one. `verdict` is what its sender may be told:
-- one of `judge_guess`; `knowing` if they know the word already; null while the game is paused.
-- `is_hidden` says that it would give the word away. If a misspelling counted, `spelling` is the right one.
CREATE FUNCTION sketch_guess(
    game games, turn sketch_rounds, seat seats, line text, OUT verdict text, OUT is_hidden boolean, OUT spelling text
)
LANGUAGE plpgsql AS $$
BEGIN
    verdict := CASE WHEN seat.id = ANY (sketch_knowing(turn)) THEN 'knowing' ELSE sketch_verdict(turn, line) END;
    is_hidden := verdict <> 'wrong';
    IF game.paused_at IS NOT NULL AND verdict <> 'knowing' THEN
        verdict := NULL;
    ELSIF verdict = 'close' AND game.settings @> '{"misspellings": true}' THEN
        spelling := misspelt_answer(game, turn.word || other_answers(game, sketch_word_source(game), turn.word), line);
    END IF;
    IF verdict = 'right' OR spelling IS NOT NULL THEN
        verdict := 'right';
        PERFORM sketch_award(game, turn, seat) WHERE is_playing(seat);
    END IF;
END
$$;
