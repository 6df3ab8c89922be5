-- Sketch judges and scores. In this protocol a guess is not chat: only its sender hears of a miss.
CREATE FUNCTION older_guess(game games, seat seats, guess text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF game.phase = 'choosing' THEN
        PERFORM refuse('wrong_phase', 'No topic is set yet.');
    END IF;
    CASE (SELECT verdict FROM sketch_guess(game, sketch_round(game), seat, guess))
        WHEN 'right' THEN NULL;
        WHEN 'knowing' THEN PERFORM refuse('already_right', 'You have it already.');
        WHEN 'close' THEN PERFORM refuse('close', 'Close, but not quite.');
        WHEN 'too_long' THEN PERFORM refuse('wrong', 'That is too long for a guess.');
        ELSE PERFORM refuse('wrong', 'That is not it.');
    END CASE;
END
$$;
