-- A `filter_key` without accents, and with one letter for all that people type in its place.
CREATE FUNCTION loosened(key text) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN key ~ '^[ -~а-я]*$' THEN key ELSE unify_letters(unaccent(simplified(key))) END
$$;
