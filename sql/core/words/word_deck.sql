-- The part of the pool that a game's settings leave, and whether each word has been drawn. Medium words stand behind
-- any level, so a small theme lasts longer, while an easy game never meets a hard word. The room's own words have no
-- theme or level to be left out for. `among`, if given, leaves only the words that it names.
CREATE FUNCTION word_deck(game games, own_words text, levels text[], wanted_theme text, among text[])
RETURNS TABLE (key text, level text, word text, is_drawn boolean)
LANGUAGE sql STABLE AS $$
    SELECT pool.key, pool.level, pool.word,
        pool.key IN (SELECT key FROM used_words WHERE room_id = game.room_id AND kind = game.kind)
    FROM word_pool(game, own_words) AS pool
    WHERE (among IS NULL OR pool.key IN (SELECT card_of(named) FROM unnest(among) AS named))
        AND (pool.level = 'own' OR (
            (wanted_theme IS NULL OR pool.theme = wanted_theme) AND coalesce(pool.level, 'medium') = ANY (levels || 'medium'::text)
        ))
$$;
