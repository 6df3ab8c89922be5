-- Seats from this one on were taken after the game began.
ALTER TABLE games ADD COLUMN first_seat integer;
UPDATE games SET first_seat = last_seat + 1 FROM rooms WHERE id = room_id;

-- How many pieces a task has, numbered on from `piece`.
ALTER TABLE tasks ADD COLUMN boxes integer NOT NULL DEFAULT 1;

-- Notes and clues are pieces from their first letter on, and writing them is a task.
CREATE FUNCTION typed_piece(room bigint, writer integer, words text) RETURNS integer
LANGUAGE sql AS $$
    UPDATE rooms SET last_piece = last_piece + 1 WHERE id = room;
    INSERT INTO pieces (room_id, id, first_step, maker_id, text, blank, taken_down)
    SELECT room, last_piece, first_step, writer, CASE WHEN NOT is_down THEN nullif(words, '') END, coalesce(words, '') = '', is_down
    FROM rooms JOIN games ON room_id = id,
        (SELECT EXISTS (SELECT FROM seats WHERE room_id = room AND id = writer AND erased)) AS made (is_down)
    WHERE id = room
    RETURNING id
$$;

UPDATE pieces SET maker_id = NULL WHERE (room_id, id) IN (SELECT room_id, piece FROM who_am_i_notes WHERE from_list);
UPDATE who_am_i_notes SET
    piece = typed_piece(room_id, CASE WHEN NOT from_list THEN writer_id END, persona),
    link_piece = CASE WHEN link IS NOT NULL THEN typed_piece(room_id, writer_id, link) END
WHERE piece IS NULL AND persona IS NOT NULL;
INSERT INTO tasks (room_id, seat_id, piece, done)
SELECT room_id, writer_id, CASE WHEN piece IS NULL OR from_list THEN typed_piece(room_id, writer_id, draft) ELSE piece END,
    piece IS NOT NULL
FROM who_am_i_notes JOIN games USING (room_id)
WHERE phase = 'assigning';

UPDATE intercept_turns SET clue_pieces = ARRAY(SELECT typed_piece(room_id, codemaster_id, clue) FROM unnest(draft) AS clue)
WHERE clues IS NULL;
INSERT INTO tasks (room_id, seat_id, piece, boxes)
SELECT room_id, codemaster_id, clue_pieces[1], 3 FROM intercept_turns JOIN games USING (room_id) WHERE clues IS NULL AND ending IS NULL;

-- A team's answers are null until the tiebreak, and its tasks say whether they are handed in.
INSERT INTO tasks (room_id, seat_id, done)
SELECT room_id, seat_id, answers IS NOT NULL
FROM intercept_members JOIN intercept_teams USING (room_id, team) JOIN games USING (room_id)
WHERE phase = 'tiebreak';
UPDATE intercept_teams SET answers = coalesce(answers, draft) WHERE room_id IN (SELECT room_id FROM games WHERE phase = 'tiebreak');

-- squawk-ignore ban-drop-function
DROP FUNCTION typed_piece;
ALTER TABLE who_am_i_notes DROP COLUMN persona, DROP COLUMN link, DROP COLUMN draft, DROP COLUMN from_list;
ALTER TABLE intercept_turns DROP COLUMN draft, DROP COLUMN clues;
ALTER TABLE intercept_teams DROP COLUMN draft;
