-- All that can be worked out about one spelling before a guess comes. The type, in release.sql, says what each part is.
CREATE FUNCTION word_shape(spelling text, may_slip boolean DEFAULT true) RETURNS word_shape
LANGUAGE plpgsql STABLE AS $$
DECLARE
    shape word_shape;
    languages text[] := ARRAY(SELECT DISTINCT language FROM built_in_words WHERE key = fold(spelling));
BEGIN
    shape.word := replace(spelling, ' ', '');
    shape.pieces := cardinality(pieces_of(spelling));
    shape.may_slip := may_slip;
    shape.stems := stems_of(shape.word);
    shape.forms := plurals_of(shape.word) || verb_forms_of(shape.word) || short_slips_of(shape.word)
        || local_forms_of(shape.word, languages);
    shape.stemmer := stemmer_for(shape.word);
    shape.root := (ts_lexize(shape.stemmer::regdictionary, shape.word))[1];
    shape.only_english := languages = '{en}';
    shape.telltale := CASE
        -- A Japanese or Korean verb without its ending.
        WHEN shape.word ~ '[\u3400-\u9FFF][\u3041-\u3096]+$|[\uAC00-\uD7A3]{2}다$' THEN left(shape.word, -1)
        WHEN shape.word ~ '[\uAC00-\uD7A3]{2}|[\u0530-\u1DFF]{4}|.{6}' THEN shape.word
    END;
    shape.initials := initials_of(shape.word);
    -- "Ch" and "qu" may be said as k, "gui" as gi, "zz" as ts, "eo" as e, and Spanish "ll" as y.
    shape.sounds := ARRAY(SELECT DISTINCT sound_of(said) FROM unnest(ARRAY[
        shape.word, replace(replace(replace(replace(replace(shape.word, 'ch', 'k'), 'qu', 'k'), 'gui', 'gi'), 'zz', 'ts'), 'eo', 'e'),
        CASE WHEN shape.only_english THEN shape.word ELSE replace(shape.word, 'll', 'y') END
    ]) AS said);
    shape.traces := traces_of(shape);
    RETURN shape;
END
$$;
