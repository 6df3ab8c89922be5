CREATE FUNCTION sketch_target(game games, word text) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT guess_target(word, other_answers(game, sketch_word_source(game), word))
$$;
