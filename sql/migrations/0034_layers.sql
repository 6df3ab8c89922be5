ALTER TABLE sheets
    -- The sheet whose picture lies under this one's ink.
    ADD COLUMN lies_on integer,
    -- Which third of that picture is torn away: 0, 1 or 2, from the left.
    ADD COLUMN torn integer;

-- The gallery of a finished game on show, as it stood at its last heart. Any change to a piece deletes the row.
CREATE TABLE kept_galleries (
    room_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first_step integer NOT NULL,
    hung jsonb NOT NULL
);

-- Its look at the original is running down, since its browser has that on screen.
ALTER TABLE telephone_places ADD COLUMN seen boolean NOT NULL DEFAULT false;
UPDATE telephone_places SET seen = true WHERE look IS NOT NULL;

UPDATE games
SET settings = '{"pace": "steady", "backdrop": false, "signed": false, "album_waits": false, "speed": 4}' || settings
WHERE kind = 'telephone';
UPDATE summaries SET game['settings']
    = '{"pace": "steady", "backdrop": false, "signed": false, "album_waits": false, "speed": 4}' || (game -> 'settings')
WHERE kind = 'telephone';
