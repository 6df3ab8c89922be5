-- Words to choose from: one for each entry of `levels`, at that level while any is left there, and none of `besides`.
-- An offer uses nothing up; `use_word` does. Only undrawn words are dealt, so the last hands of a deck are short, and
-- it is shuffled anew once all have been drawn.
CREATE FUNCTION deal_words(
    game games, own_words text, levels text[], besides text[] DEFAULT '{}', theme text DEFAULT NULL, among text[] DEFAULT NULL
) RETURNS text[]
LANGUAGE plpgsql AS $$
DECLARE
    taken text[] := ARRAY(SELECT card_of(other) FROM unnest(besides) AS other);
    wanted text;
    card record;
    hand text[] := '{}'::text[];
BEGIN
    IF NOT EXISTS (SELECT FROM word_deck(game, own_words, levels, theme, among) WHERE NOT is_drawn) THEN
        DELETE FROM used_words
        WHERE room_id = game.room_id AND kind = game.kind
            AND key IN (SELECT deck.key FROM word_deck(game, own_words, levels, theme, among) AS deck);
    END IF;
    FOREACH wanted IN ARRAY levels LOOP
        SELECT deck.key, deck.word INTO card
        FROM word_deck(game, own_words, levels, theme, among) AS deck
        WHERE NOT deck.is_drawn AND deck.key <> ALL (taken)
        ORDER BY deck.level IS DISTINCT FROM wanted, deck.level <> ALL (levels), dice()
        LIMIT 1;
        EXIT WHEN NOT FOUND;
        hand := hand || card.word;
        taken := taken || card.key;
    END LOOP;
    RETURN hand;
END
$$;
