-- Browsers will open it, so it must be a web address. No link, or a blank one, is null.
CREATE FUNCTION who_am_i_clean_link(typed text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    link text;
BEGIN
    IF typed IS NULL OR is_blank(typed) THEN
        RETURN NULL;
    END IF;
    link := clean_line(typed, 1000);
    IF link !~* '^https?://[^ /\\?#][^ ]*$' THEN
        PERFORM refuse('bad_link', 'A link starts with http:// or https:// and has no spaces.');
    END IF;
    RETURN link;
END
$$;
