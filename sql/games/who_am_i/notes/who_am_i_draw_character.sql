-- One that nobody wears: from the room's own list if that is on and has any left, and otherwise a built-in one.
CREATE FUNCTION who_am_i_draw_character(game games) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    worn text[] := ARRAY(SELECT persona FROM who_am_i_notes WHERE room_id = game.room_id AND persona IS NOT NULL);
BEGIN
    RETURN coalesce(
        CASE WHEN game.settings ->> 'own_words' <> 'off' THEN draw_word(game, 'only', NULL, worn) END,
        draw_word(game, 'off', NULL, worn)
    );
END
$$;
