-- Words that differ only in case, spaces or punctuation are one card in a deck. An accent makes another: papa, papá.
CREATE FUNCTION card_of(word text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT regexp_replace(upper(word COLLATE "und-x-icu"), '[[:space:][:punct:]`]+', '', 'g')
$$;
