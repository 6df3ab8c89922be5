-- What an ending may be joined to: the word, and the word less its last vowel, with its last consonant doubled, with a
-- fleeting vowel gone (kotek, kotki) or a long one halved (boom, bomen), and with Arabic's closed t opened.
CREATE FUNCTION stems_of(word text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT DISTINCT stem
        FROM unnest(ARRAY[
            word,
            substring(word FROM '^(.{3,})[aeiouyаяоеыиьй\u0647\u05D4\u093E\u0940\u0AC0\u0C41]$'),
            substring(word FROM '^(.{2,})(?:\u05D9\u05DE|\u05D5\u05EA)$'),
            regexp_replace(word, '(?<=..)\u0647$', U&'\062A'),
            word || substring(word FROM '[aeiouy]([bdfgklmnprstz])$'),
            regexp_replace(word, '(?<=..)(?:i?e|[еоё])([kcкцлнр])ь?$', '\1'),
            regexp_replace(word, '(?<=.)([aeou])\1([^aeiou])$', '\1\2')
        ]) AS stem
        WHERE length(keystrokes_of(stem)) >= 2
    );
END
$$;
