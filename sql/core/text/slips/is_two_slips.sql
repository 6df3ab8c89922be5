-- At most two slips from a word of eight letters or more. From five letters they may only move one letter by two
-- places, as in "tounge". `levenshtein` counts a swap as two, so each is tried first.
CREATE FUNCTION is_two_slips(typed text, word text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    edits integer;
BEGIN
    IF length(word) BETWEEN 5 AND 7 AND length(typed) = length(word) AND translate(typed, word, '') = '' THEN
        RETURN EXISTS (
            SELECT FROM generate_series(2, length(word) - 2) AS place, generate_series(2, 3) AS turn
            WHERE typed = overlay(word PLACING substr(repeat(substr(word, place, 3), 2), turn, 3) FROM place)
        );
    ELSIF length(word) NOT BETWEEN 8 AND 250 OR abs(length(typed) - length(word)) > 2 THEN
        RETURN false;
    END IF;
    edits := levenshtein_less_equal(typed, word, 4);
    IF edits NOT IN (3, 4) THEN
        RETURN edits <= 2;
    END IF;
    RETURN EXISTS (
        SELECT FROM generate_series(1, length(word) - 1) AS place
        WHERE is_one_slip(typed, overlay(word PLACING reverse(substr(word, place, 2)) FROM place))
    );
END
$$;
