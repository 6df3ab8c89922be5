-- One edit, or one swap of neighbours, apart. `levenshtein` takes at most 255 characters, and counts a swap as two.
CREATE FUNCTION is_one_slip(typed text, word text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF abs(length(typed) - length(word)) > 1 OR greatest(length(typed), length(word)) > 255 THEN
        RETURN false;
    END IF;
    RETURN CASE levenshtein(typed, word)
        WHEN 1 THEN true
        WHEN 2 THEN EXISTS (
            SELECT FROM generate_series(1, length(word) - 1) AS place
            WHERE typed = overlay(word PLACING reverse(substr(word, place, 2)) FROM place)
        )
        ELSE false
    END;
END
$$;
