-- Text as the filter reads it: in lower case, with a space on each side of each word. A run of katakana is a word, and
-- so is an emoji, and a run of Chinese characters and hiragana. Accents stay, since they tell "cono" from a swear word.
CREATE FUNCTION filter_key(phrase text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    bare text := phrase;
BEGIN
    IF phrase !~ '^[ -~А-я]*$' THEN
        bare := regexp_replace(normalize(phrase, NFKC), invisible_marks() || '|[\u0640\u064B-\u065F\u0670]', '', 'g');
        bare := regexp_replace(
            bare, '[\u30A1-\u30FA][\u30A1-\u30FA\u30FC]*|[\u3041-\u3096\u3400-\u9FFF][\u3041-\u3096\u30FC\u3400-\u9FFF]*'
                || '|[\u2190-\u2BFF\U0001F000-\U0001FAFF]',
            ' \& ', 'g'
        );
    END IF;
    RETURN ' ' || btrim(regexp_replace(lower(bare COLLATE "und-x-icu"), '[[:space:][:punct:]`$+<=>^|~]+', '  ', 'g')) || ' ';
END
$$;
