-- Three words of the game's level and theme; if the level is mixed, an easy, a medium and a hard one.
-- When the room's own words are mixed in, one of them takes the middle place, however few they are.
CREATE FUNCTION sketch_deal_choices(game games, besides text[] DEFAULT '{}') RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    own_words text := sketch_word_source(game);
    level text := nullif(game.settings ->> 'level', 'mixed');
    levels text[] := ARRAY[
        coalesce(level, 'easy'),
        CASE own_words WHEN 'mixed' THEN 'own' ELSE coalesce(level, 'medium') END,
        coalesce(level, 'hard')
    ];
BEGIN
    RETURN deal_words(game, own_words, levels, besides, nullif(game.settings ->> 'theme', 'all'));
END
$$;
