-- Slips are counted in these: Hangul in jamo, and all else as it is.
CREATE FUNCTION keystrokes_of(spelling text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN NOT is_ascii(spelling) AND spelling ~ '[\uAC00-\uD7A3]' THEN normalize(spelling, NFD)
        ELSE spelling
    END
$$;
