-- The letters with which someone might begin a word that they spell by its sound. None outside Latin and Cyrillic.
CREATE FUNCTION initials_of(word text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN word ~ '^[a-zа-џ]{3}' THEN left(word, 1) || CASE
        WHEN left(word, 2) IN ('kn', 'gn', 'wr') THEN substr(word, 2, 1)
        WHEN left(word, 2) IN ('ge', 'gi', 'gy') OR word ^@ 'j' THEN 'gj'
        WHEN word ^@ 'ph' OR word ^@ 'f' THEN 'fp'
        WHEN left(word, 2) IN ('ce', 'ci', 'cy', 'ps', 'se', 'si', 'sy', 'sh') OR left(word, 1) IN ('x', 'z') THEN 'csz'
        WHEN word ^@ 'ch' THEN 'ks'
        WHEN strpos('ckq', left(word, 1)) > 0 THEN 'ckq'
        WHEN strpos('aeiou', left(word, 1)) > 0 THEN 'aeiou'
        WHEN strpos('оаеияэ', left(word, 1)) > 0 THEN 'оаеияэ'
        ELSE ''
    END ELSE '' END
$$;
