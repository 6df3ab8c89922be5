-- Sharps and flats stay.
CREATE FUNCTION without_emoji(typed text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN is_ascii(typed) THEN typed ELSE regexp_replace(
        typed,
        '[©®™\u20E3\u2190-\u21FF\u2300-\u23FF\u25A0-\u266C\u2670-\u27BF\u2934\u2935\u2B00-\u2BFF'
            || '\U0001F000-\U0001FAFF\U000E0020-\U000E007F]',
        ' ', 'g'
    ) END
$$;
