-- A mixed game takes every other keyword from the room's own list. A list that runs short is topped up.
CREATE FUNCTION intercept_draw_keywords(game games, wanted integer) RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    own_words text := game.settings ->> 'own_words';
    drawn text[] := '{}'::text[];
BEGIN
    FOR place IN 1..wanted LOOP
        drawn := drawn || coalesce(
            CASE WHEN own_words = 'only' OR (own_words = 'mixed' AND place % 2 = 1)
                THEN draw_word(game, 'only', 'own', drawn)
            END,
            draw_word(game, 'off', NULL, drawn)
        );
    END LOOP;
    RETURN ARRAY(SELECT word FROM unnest(drawn) AS word ORDER BY dice());
END
$$;
