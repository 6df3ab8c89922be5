-- Whether a line has over `longest` words, counted as they were typed: an apostrophe or a hyphen does not make two.
-- A list whose words are joined by those, or by nothing, is told by the parts and the letters of its folded `spelling`.
CREATE FUNCTION is_too_long(line text, spelling text, longest integer) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN length(spelling) > longest AND (
        length(keystrokes_of(spelling)) > 12 * longest
        OR length_in_words(spelling) > longest AND (
            length_in_words(spelling) > 2 * longest
            OR length_in_words(fold_words(regexp_replace(line, '(?<=\S)[''’‘`´.:‐‑-](?=\S)', '', 'g'))) > longest
        )
    );
END
$$;
