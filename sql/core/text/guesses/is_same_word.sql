-- Whether `judge_guess` would say `right`, for a game that has no use for near misses.
CREATE FUNCTION is_same_word(line text, answers text[]) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM unnest(answers) AS answer
        WHERE without_spaces(spellings_of(simplified(answer))) && without_spaces(spellings_of(simplified(line)))
    )
$$;
