-- One slip from a word of at least `shortest` keystrokes, or from the plural of a long one.
CREATE FUNCTION is_slip_for(typed text, word text, shortest integer) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT length(keystrokes_of(word)) >= shortest AND is_one_slip(keystrokes_of(typed), keystrokes_of(word))
        OR length(word) >= 5 AND right(typed, 1) = 's' AND is_one_slip(left(typed, -1), word)
$$;
