-- Tidy texts, of which any may be blank.
CREATE FUNCTION intercept_clean_texts(typed text[], longest integer DEFAULT NULL) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(
        SELECT CASE WHEN is_blank(entry) THEN '' ELSE clean_line(entry, longest) END
        FROM unnest(typed) WITH ORDINALITY AS entries (entry, place)
        ORDER BY place
    )
$$;
