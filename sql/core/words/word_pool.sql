-- The words that a game draws from. `own_words` is `off`, `only` or `mixed`; the room's own are at level `own`.
-- It may also be `things`, for the things that computer players know.
CREATE FUNCTION word_pool(game games, own_words text) RETURNS TABLE (key text, level text, word text, theme text)
LANGUAGE sql STABLE AS $$
    SELECT key, 'own', word, NULL FROM room_words WHERE room_id = game.room_id AND own_words NOT IN ('off', 'things')
    UNION ALL
    SELECT card, level, word, theme FROM built_in_words
    WHERE kind = CASE own_words WHEN 'things' THEN 'things' ELSE game.kind END AND language = (
        SELECT words_language(game, own_words) FROM rooms
        WHERE id = game.room_id AND (own_words <> 'only' OR word_count = 0)
    )
$$;
