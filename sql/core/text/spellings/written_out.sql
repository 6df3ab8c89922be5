-- Lower-case text as people write it on a keyboard that lacks its letters.
CREATE FUNCTION written_out(lowered text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT replace(CASE WHEN is_ascii(lowered) THEN lowered ELSE regexp_replace(
        replace(replace(replace(replace(replace(replace(
            lowered, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue'), 'å', 'aa'), 'ø', 'oe'), 'đ', 'dj'),
        -- After kana, any dash stands for the long mark.
        '([\u3041-\u30FA\uFF66-\uFF9F])[-‐‑–—―−－─〜～~]', '\1ー', 'g'
    ) END, '&', ' and ')
$$;
