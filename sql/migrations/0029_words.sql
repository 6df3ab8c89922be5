-- A target holds more than it did, and is made again when it is next needed.
UPDATE sketch_rounds SET target = NULL WHERE target IS NOT NULL;

UPDATE games SET settings = settings || '{"misspellings": false}' WHERE kind = 'sketch';

-- A card in a deck keeps its accents. Of the words that were drawn, those that the room still knows take their new keys.
INSERT INTO used_words (room_id, kind, key)
SELECT room_id, kind, regexp_replace(upper(word COLLATE "und-x-icu"), '[[:space:][:punct:]`]+', '', 'g')
FROM (
    SELECT room_id, kind, word FROM used_words JOIN room_words USING (room_id, key)
    UNION
    SELECT room_id, 'sketch', word FROM sketch_rounds WHERE word IS NOT NULL
) AS drawn
ON CONFLICT DO NOTHING;

UPDATE room_words SET key = regexp_replace(upper(word COLLATE "und-x-icu"), '[[:space:][:punct:]`]+', '', 'g');

-- The filter would stop this name, so the host is warned.
ALTER TABLE knocks ADD COLUMN has_rude_name boolean NOT NULL DEFAULT false;

UPDATE games SET settings = settings || '{"own_words": "off"}' WHERE kind = 'who_am_i';
ALTER TABLE who_am_i_notes DROP COLUMN target;
