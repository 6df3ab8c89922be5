-- Whether a question is, but for "Am I", the character misspelt or declined, or a part of its name: "Am I Sheldon?"
-- It takes a capital, since "Am I alive?" is a fair question for Alice, and "Am I a man?" for Iron Man.
CREATE FUNCTION who_am_i_nearly_names(line text, persona text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT subject COLLATE "und-x-icu" ~ '^[[:upper:]][[:lower:]]{2}' AND NOT is_filler(lower(subject)) AND (
        said <@ written OR cardinality(said) = cardinality(written) AND (
            SELECT bool_and(is_misspelling(one, other) OR is_word_or_form(one, other)) FROM unnest(said, written) AS pairs (one, other)
        )
    )
    FROM who_am_i_subject(line) AS subject, words_of(subject) AS said, words_of(persona) AS written
$$;
