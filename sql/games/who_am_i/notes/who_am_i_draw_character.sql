-- Nobody's piece, with a character that nobody wears: from the room's own list if that is on and has any left, and
-- otherwise a built-in one.
CREATE FUNCTION who_am_i_draw_character(game games) RETURNS integer
LANGUAGE sql AS $$
    SELECT add_piece(game.room_id, NULL, coalesce(
        CASE WHEN game.settings ->> 'own_words' <> 'off' THEN draw_word(game, 'only', NULL, worn) END,
        draw_word(game, 'off', NULL, worn)
    ))
    FROM (SELECT ARRAY(SELECT persona FROM who_am_i_characters(game) WHERE persona IS NOT NULL)) AS notes (worn)
$$;
