-- The one rule for guesses, whatever the game or the room's language. Only a `wrong` line may be shown to those who
-- are still guessing. A long line is `too_long` whatever it holds, so that a pasted list tells nothing, by its verdict
-- or by who gets to see it.
CREATE FUNCTION judge_guess(target jsonb, line text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    spellings text[] := spellings_for(target, line);
BEGIN
    RETURN CASE
        WHEN target -> 'keys' ?| without_spaces(spellings) THEN 'right'
        WHEN is_too_long(line, spellings[1], (target -> 'longest')::integer) THEN 'too_long'
        WHEN gives_away(target, spellings) THEN 'close'
        ELSE 'wrong'
    END;
END
$$;
