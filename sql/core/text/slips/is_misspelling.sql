-- Whether a whole line can be taken for the answer, badly spelt. This is stricter than `close`: a short word with one
-- letter changed is mostly another word, and so is any word with another first letter.
CREATE FUNCTION is_misspelling(line text, answer text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM unnest(spellings_of(simplified(answer))) AS spelling, word_shape(spelling) AS shape,
            unnest(without_spaces(spellings_of(simplified(line)))) AS typed
        WHERE sounds_like(typed, shape) OR typed = ANY (short_slips_of(shape.word))
            OR (left(typed, 1) = left(shape.word, 1) OR length(shape.word) >= 8) AND (
                is_two_slips(typed, shape.word)
                OR is_slip_for(typed, shape.word, shortest_to_slip(shape.word)) AND (
                    length(shape.word) <> 4 OR string_to_array(typed, NULL) @> string_to_array(shape.word, NULL)
                )
            )
    )
$$;
