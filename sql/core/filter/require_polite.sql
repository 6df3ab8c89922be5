-- Refuses a rude word, unless it was typed as part of an entry in the room's own list. Which entry is in play has no
-- say, or the refusal would tell whoever tried it. The list is a secret too, so given `seen`, a view as text, only those
-- of its entries count that the view shows. Few are looked at closely, however many hold the word.
CREATE FUNCTION require_polite(room rooms, typed text, seen text DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    card text;
    entries text[];
BEGIN
    IF NOT is_rude(typed, room.language) THEN
        RETURN;
    END IF;
    card := card_of(typed);
    entries := ARRAY(
        -- Where no spaces part the words, an entry may stand inside a run.
        SELECT CASE WHEN word ~ '[\u3041-\uD7A3]' THEN btrim(filter_key(word)) ELSE filter_key(word) END
        FROM (
            SELECT word FROM room_words
            WHERE room_id = room.id
                AND CASE WHEN strpos(card, key) > 0 THEN coalesce(strpos(seen, to_jsonb(word)::text) > 0, true) END
            ORDER BY length(key) DESC
            LIMIT 20
        ) AS held
        WHERE is_rude(word, room.language)
    );
    IF without_entries(filter_key(typed), entries) = filter_key(typed)
        OR is_rude(without_entries(filter_key(typed), entries), room.language)
    THEN
        PERFORM refuse('rude', 'That has a word that this room does not allow.');
    END IF;
END
$$;
