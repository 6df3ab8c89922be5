-- The `filter_key` of the text as typed, followed by those with the usual disguises taken off: BigWord99, w0rd, wooord,
-- w o r d, w*rd, and Latin letters among Cyrillic ones.
CREATE FUNCTION readings(typed text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    keys text := filter_key(typed);
    reading text;
BEGIN
    IF typed !~ '[0-9@$!*]|[a-z][A-Z]|[А-я][A-Za-z]|[A-Za-z][А-я]' AND typed !~ '(.)\1\1' AND keys NOT LIKE '% _  _ %' THEN
        RETURN keys;
    END IF;
    FOREACH reading IN ARRAY ARRAY[
        regexp_replace(regexp_replace(typed, '([a-z])([A-Z])', '\1 \2', 'g'), '[0-9]+', ' ', 'g'),
        translate(regexp_replace(typed, '\m[0-9]+\M|!+(?!\w)', ' ', 'g'), '013457@$!', 'oieastasi'),
        regexp_replace(typed, '([A-Za-zА-я])\1\1+', '\1', 'g'),
        regexp_replace(typed, '([A-Za-zА-я])\1\1+', '\1\1', 'g'),
        regexp_replace(filter_key(translate(typed, '''’', '')) COLLATE "und-x-icu", '\m([a-zа-я\u3041-\uD7A3])  (?=\S )', '\1', 'g'),
        CASE WHEN typed ~ '[А-я][A-Za-z]|[A-Za-z][А-я]' THEN translate(typed, 'aceopxyACEOPXY', 'асеорхуАСЕОРХУ') END,
        -- The first few starred words, with each letter that a star may stand for.
        (
            SELECT string_agg(replace(word, '*', letter), ' ')
            FROM (
                SELECT hit[1] FROM regexp_matches(typed, '[A-Za-zßА-я]{1,12}\*\*?[A-Za-zßА-я]{1,12}', 'g') AS hit LIMIT 4
            ) AS starred (word), string_to_table('aeiousаеиуя', NULL) AS letter
        )
    ] LOOP
        IF reading NOT IN (typed, keys) THEN
            keys := keys || ' _ ' || filter_key(reading);
        END IF;
    END LOOP;
    RETURN keys;
END
$$;
