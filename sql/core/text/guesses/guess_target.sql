-- A word and its other right answers, made ready for `judge_guess`. A game that judges many guesses stores it.
-- `keys` are right. Each entry of `near` is a list of shapes, and a line that holds all of one list is close: an answer
-- whole, or the main words of a phrase, in any order. `traditional` and `simple` are for `spellings_for`.
CREATE FUNCTION guess_target(word text, others text[] DEFAULT NULL) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    written text := array_to_string(word || others, ' ');
    -- Japanese keeps apart characters that Chinese has merged: 机 is a desk there, and 機 a machine.
    is_chinese boolean := written ~ '[\u3400-\u9FFF]' AND written !~ '[\u3041-\u30FF]';
    answers text[] := ARRAY(SELECT CASE WHEN is_chinese THEN simplified(answer) ELSE answer END FROM unnest(word || others) AS answer);
    spellings text[] := ARRAY(
        SELECT DISTINCT spelling FROM unnest(answers) AS answer, unnest(spellings_of(answer)) AS spelling
    );
    target jsonb;
BEGIN
    target := jsonb_build_object(
        'word', word,
        'keys', without_spaces(spellings),
        'longest', greatest(12, length_in_words(fold_words(word)) + 4),
        'near', ARRAY(
            SELECT jsonb_build_array(word_shape(spelling, (
                SELECT bool_and(length(keystrokes_of(joined)) >= shortest_to_slip(joined))
                FROM unnest(without_spaces(own)) AS joined
            )))
            FROM unnest(answers) AS answer, spellings_of(answer) AS own, unnest(own) AS spelling
            -- A lone kana is in most lines, and tells nothing there.
            WHERE spelling !~ '^[\u3041-\u3096]$'
            UNION
            SELECT jsonb_agg(word_shape(part) ORDER BY length(part) DESC, part)
            FROM (
                SELECT DISTINCT spelling, part
                FROM unnest(spellings) AS spelling, string_to_table(spelling, ' ') AS part
                WHERE length_in_words(spelling) BETWEEN 2 AND 8 AND strpos(spelling, ' ') > 0
                    AND length(keystrokes_of(part)) >= 3 AND NOT is_filler(part)
            ) AS parts
            GROUP BY spelling
            HAVING count(*) > 1
        )
    );
    RETURN target || (
        SELECT jsonb_build_object('traditional', string_agg(traditional, ''), 'simple', string_agg(simple, ''))
        FROM chinese_characters WHERE is_chinese AND simple = ANY (string_to_array(array_to_string(answers, ''), NULL))
    );
END
$$;
