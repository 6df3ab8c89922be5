-- One spelling where an Indic script has two. A nasal joined to the next consonant, and the chandrabindu, become the
-- anusvara; the nukta goes; digits become ASCII. Unicode lays the nine scripts out alike, so one set of offsets serves.
CREATE FUNCTION unify_indic(folded text) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    script integer := ascii(substring(folded FROM '[\u0900-\u0D7F]')) / 128 * 128;
    anusvara text := chr(script + 2);
    swap text[];
BEGIN
    FOREACH swap SLICE 1 IN ARRAY ARRAY[
        -- Hindi: vowels typed in two parts, the vowel of English loans, and the glide that may be left out.
        ['अा', 'आ'], [U&'\093E\0947', U&'\094B'], [U&'\093E\0948', U&'\094C'], ['ऑ', 'आ'], [U&'\0949', U&'\093E'],
        ['ये', 'ए'], ['यी', 'ई'],
        -- Gurmukhi's tippi; Bengali's and Malayalam's letters for a consonant with no vowel.
        [U&'\0A70', U&'\0A02'], ['ৎ', 'ত্'], ['ൺ', 'ണ്'], ['ൻ', 'ന്'], ['ർ', 'ര്'], ['ൽ', 'ല്'], ['ൾ', 'ള്']
    ] LOOP
        folded := replace(folded, swap[1], swap[2]);
    END LOOP;
    folded := translate(
        folded,
        chr(script + 1) || (SELECT string_agg(chr(script + 102 + digit), '') FROM generate_series(0, 9) AS digit)
            || chr(script + 60),
        anusvara || '0123456789'
    );
    -- Tamil always writes its nasals out.
    IF script = ascii(U&'\0B80') THEN
        RETURN folded;
    END IF;
    RETURN regexp_replace(folded, format(
        '[%1$s%2$s%3$s%4$s]%6$s(?=[%7$s-%8$s%11$s-%12$s])|%5$s%6$s(?=[%9$s-%10$s])',
        chr(script + 25), chr(script + 30), chr(script + 35), chr(script + 40), chr(script + 46), chr(script + 77),
        chr(script + 21), chr(script + 39), chr(script + 42), chr(script + 45), chr(script + 54), chr(script + 56)
    ), anusvara, 'g');
END
$$;
