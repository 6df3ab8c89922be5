-- The word has been played, and does not come again in this room until its deck runs out.
CREATE FUNCTION use_word(game games, word text) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO used_words (room_id, kind, key) VALUES (game.room_id, game.kind, card_of(word)) ON CONFLICT DO NOTHING
$$;
