-- Refuses a rude word, unless it was typed as part of an entry that a game could deal. Which entry is in play has no
-- say, or the refusal would tell whoever tried it. The room's own list is a secret too, so given `seen`, a view as
-- text, only those of its entries count that the view shows.
CREATE FUNCTION require_polite(room rooms, typed text, seen text DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    phrase text;
BEGIN
    FOREACH phrase IN ARRAY rude_phrases(typed, room.language) LOOP
        IF NOT EXISTS (
            SELECT FROM (
                SELECT key, word FROM built_in_words WHERE language = room.language
                UNION ALL
                SELECT fold(word), word FROM room_words
                WHERE room_id = room.id AND (seen IS NULL OR strpos(seen, to_jsonb(word)::text) > 0)
            ) AS entries
            WHERE strpos(key, fold(phrase)) > 0 AND holds_word(word, phrase) AND holds_word(typed, word)
        ) THEN
            PERFORM refuse('rude', 'That has a word that this room does not allow.');
        END IF;
    END LOOP;
END
$$;
