-- Whether one typed word is the word in another form.
CREATE FUNCTION is_form_of(typed text, shape word_shape) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    stem text;
BEGIN
    FOREACH stem IN ARRAY shape.stems LOOP
        IF typed ^@ stem AND substr(typed, length(stem) + 1) = ANY (word_endings(shape.only_english)) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN typed = ANY (shape.forms)
        -- "Doggy" and "sunny".
        OR typed IN (shape.word || right(shape.word, 1) || 'y', shape.word || right(shape.word, 1) || 'ie')
        -- Arabic and Hebrew join "and", "in", "to" and "like" to the word after them.
        OR length(shape.word) >= 3 AND right(typed, length(shape.word)) = shape.word
            AND left(typed, -length(shape.word)) ~ '^(?:[وفبلك]|[وفبك]ال|لل|[ובלכשמ]ה?)$'
        OR coalesce(length(shape.root) > 1 AND (ts_lexize(shape.stemmer::regdictionary, typed))[1] = shape.root, false);
END
$$;
