-- A character, and what else is right for it.
CREATE FUNCTION who_am_i_names(game games, persona text) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT persona || other_answers(game, game.settings ->> 'own_words', persona)
$$;
