-- Whether the whole line is the word, or the word with another ending.
CREATE FUNCTION is_word_or_form(line text, word text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM unnest(spellings_of(word)) AS spelling, word_shape(spelling) AS shape,
            unnest(without_spaces(spellings_of(line))) AS typed
        WHERE typed = shape.word OR is_form_of(typed, shape)
    )
$$;
