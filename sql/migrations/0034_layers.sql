ALTER TABLE sheets
    -- The sheet whose picture lies under this one's ink.
    ADD COLUMN lies_on integer,
    -- Which third of that picture is torn away: 0, 1 or 2, from the left.
    ADD COLUMN torn integer;

-- Its look at the original is running down, since its browser has that on screen.
ALTER TABLE telephone_places ADD COLUMN seen boolean NOT NULL DEFAULT false;
UPDATE telephone_places SET seen = true WHERE look IS NOT NULL;

UPDATE games
SET settings = '{"pace": "steady", "backdrop": false, "signed": false, "album_waits": false, "speed": 4}' || settings
WHERE kind = 'telephone';
UPDATE summaries SET game['settings']
    = '{"pace": "steady", "backdrop": false, "signed": false, "album_waits": false, "speed": 4}' || (game -> 'settings')
WHERE kind = 'telephone';
