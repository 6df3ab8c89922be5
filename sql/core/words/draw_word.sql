-- A word at random, at the wanted level if one is left there, and none of `besides`. In one room no word comes twice
-- until the pool runs out. Null if the pool holds nothing else.
CREATE FUNCTION draw_word(game games, own_words text, wanted_level text, besides text[]) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    taken text[] := ARRAY(SELECT card_of(other) FROM unnest(besides) AS other);
    drawn record;
BEGIN
    SELECT pool.*, pool.key IN (SELECT key FROM used_words WHERE room_id = game.room_id AND kind = game.kind) AS used
    INTO drawn
    FROM word_pool(game, own_words) AS pool
    WHERE pool.key <> ALL (taken)
    ORDER BY used, pool.level IS DISTINCT FROM wanted_level, dice()
    LIMIT 1;
    IF NOT FOUND THEN
        RETURN NULL;
    ELSIF drawn.used THEN
        DELETE FROM used_words
        WHERE room_id = game.room_id AND kind = game.kind AND key <> ALL (taken)
            AND key IN (SELECT pool.key FROM word_pool(game, own_words) AS pool);
    END IF;
    INSERT INTO used_words (room_id, kind, key) VALUES (game.room_id, game.kind, drawn.key);
    RETURN drawn.word;
END
$$;
