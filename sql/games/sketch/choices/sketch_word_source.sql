-- While computers play, the words are things that they know.
CREATE FUNCTION sketch_word_source(game games) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN has_computers(game) THEN 'things' ELSE game.settings ->> 'own_words' END
$$;
