-- Whether what was typed is the word, spelt as it sounds. The longer the word, the less exact that need be: from six
-- letters one vowel may be wrong or missing, and from seven any one sound but the first.
CREATE FUNCTION sounds_like(typed text, shape word_shape) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    letters integer := length(shape.word);
    -- What is left of a word without its vowels and the letters that may be silent, and with like consonants as one.
    stray constant text := 'ckqxzjgfaeiouyhwаеиоуыэюяь';
    plain constant text := 'sssssssp';
    said text;
    sound text;
BEGIN
    -- "To" is no spelling of "toe". The last test spares most words the work.
    IF strpos(shape.initials, left(typed, 1)) = 0 OR length(typed) < 3 OR abs(length(typed) - letters) > letters / 3 + 1
        OR levenshtein(translate(left(typed, 60), stray, plain), translate(left(shape.word, 60), stray, plain)) > 1 + letters / 6
    THEN
        RETURN false;
    END IF;
    said := sound_of(typed);
    IF said = ANY (shape.sounds) OR letters < 6 THEN
        RETURN said = ANY (shape.sounds);
    END IF;
    said := replace(replace(said, 'e:', 'i'), ':', '');
    FOREACH sound IN ARRAY shape.sounds LOOP
        sound := replace(replace(sound, 'e:', 'i'), ':', '');
        IF said = sound OR length(sound) >= 5 AND is_one_slip(said, sound) AND (
            letters >= 7 AND length(sound) >= 6 OR translate(said, 'aeiou', '') = translate(sound, 'aeiou', '')
        ) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END
$$;
