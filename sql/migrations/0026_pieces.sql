-- What people make: a drawing on a sheet, or a text. It outlives its game, and all else only refers to it.
CREATE TABLE pieces (
    room_id bigint NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id integer NOT NULL,
    -- Tells the room's games apart.
    first_step integer NOT NULL,
    -- Null for what came from a list.
    maker_id integer,
    sheet_id integer,
    text text,
    -- The chat line that it quotes, and the piece that it was made from.
    line integer,
    follows integer,
    -- The round, chain or figure that it hangs in, and its place there.
    group_no integer,
    place integer,
    -- What hearts call it. Pieces that share a number are the strips of one picture, by place from the top.
    number integer,
    shown boolean NOT NULL DEFAULT false,
    -- It was given out to be made, and nothing is in it so far.
    blank boolean NOT NULL DEFAULT false,
    -- A picture took the place of its sheet.
    uploaded boolean NOT NULL DEFAULT false,
    taken_down boolean NOT NULL DEFAULT false,
    -- How much of its maker's score it earned.
    points integer NOT NULL DEFAULT 0,
    -- Whatever else its game wants to know of it later. Never anything that someone typed.
    details jsonb,
    PRIMARY KEY (room_id, id),
    CHECK (text IS NULL OR sheet_id IS NULL)
);
-- All are partial, or a plan made for a small table may look for a piece by its id in one of these.
CREATE INDEX pieces_number ON pieces (room_id, first_step, number) WHERE number IS NOT NULL;
CREATE INDEX pieces_lost ON pieces (room_id, first_step) WHERE taken_down AND points > 0;
CREATE INDEX pieces_group ON pieces (room_id, first_step, group_no) WHERE group_no IS NOT NULL;

CREATE TABLE uploads (
    room_id bigint NOT NULL,
    piece integer NOT NULL,
    png bytea NOT NULL,
    -- The strip of it that the next artist may see.
    peep bytea NOT NULL,
    -- The marks that made it, if they came with it.
    ink bytea,
    PRIMARY KEY (room_id, piece),
    FOREIGN KEY (room_id, piece) REFERENCES pieces ON DELETE CASCADE
);

-- Whole pictures that a worker has painted, kept for the next who asks.
CREATE TABLE paintings (
    room_id bigint NOT NULL REFERENCES rooms ON DELETE CASCADE,
    first_step integer NOT NULL,
    number integer NOT NULL,
    edition integer NOT NULL,
    png bytea NOT NULL,
    PRIMARY KEY (room_id, first_step, number)
);

-- Who is at work in a step in which all work at once, and on which piece.
CREATE TABLE tasks (
    room_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    seat_id integer NOT NULL,
    piece integer,
    done boolean NOT NULL DEFAULT false,
    PRIMARY KEY (room_id, seat_id)
);

CREATE TABLE numbered_hearts AS
SELECT room_id, piece AS number, seat_id FROM hearts JOIN games USING (room_id) WHERE ending IS NULL;
DROP TABLE hearts;
CREATE TABLE hearts (
    room_id bigint NOT NULL,
    piece integer NOT NULL,
    seat_id integer NOT NULL,
    PRIMARY KEY (room_id, piece, seat_id),
    FOREIGN KEY (room_id, piece) REFERENCES pieces ON DELETE CASCADE
);

ALTER TABLE rooms ADD COLUMN last_piece integer NOT NULL DEFAULT 0;
ALTER TABLE summaries ADD COLUMN first_step integer;
ALTER TABLE sketch_rounds ADD COLUMN piece integer, ADD COLUMN word_piece integer;
ALTER TABLE exquisite_parts ADD COLUMN piece integer;
ALTER TABLE telephone_entries ADD COLUMN piece integer;
-- The seat's last `surprise` of this round and, for a copy, the timer that ends its look at the original.
ALTER TABLE telephone_places ADD COLUMN offer text, ADD COLUMN look text;
ALTER TABLE who_am_i_turns ADD COLUMN piece integer;
-- Set once everyone may see the note.
ALTER TABLE who_am_i_notes ADD COLUMN piece integer, ADD COLUMN link_piece integer;
ALTER TABLE intercept_turns ADD COLUMN clue_pieces integer[];

-- The rest turns what is stored into pieces.
UPDATE summaries SET first_step = coalesce(
    (SELECT first_step FROM games WHERE room_id = summaries.room_id AND summary = key),
    (SELECT max(first_step) FROM exquisite_figures WHERE room_id = summaries.room_id AND first_step < step AND kind = 'exquisite'),
    step
);
ALTER TABLE summaries ALTER COLUMN first_step SET NOT NULL;

CREATE FUNCTION old_piece(room bigint, first integer, fields jsonb) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    made pieces := jsonb_populate_record(NULL::pieces, jsonb_build_object(
        'room_id', room, 'first_step', first, 'shown', false, 'blank', false, 'uploaded', false, 'points', 0
    ) || jsonb_strip_nulls(fields));
BEGIN
    UPDATE rooms SET last_piece = last_piece + 1 WHERE id = room RETURNING last_piece INTO made.id;
    made.taken_down := EXISTS (SELECT FROM seats WHERE room_id = room AND id = made.maker_id AND erased)
        OR EXISTS (SELECT FROM sheets WHERE room_id = room AND id = made.sheet_id AND edition > 0 AND count = 0);
    made.text := CASE WHEN NOT made.taken_down THEN made.text END;
    INSERT INTO pieces SELECT (made).*;
    RETURN made.id;
END
$$;

CREATE FUNCTION old_text_piece(room bigint, first integer, maker text, words text) RETURNS integer
LANGUAGE sql AS $$
    SELECT old_piece(room, first, jsonb_build_object('maker_id', maker, 'text', words)) WHERE words IS NOT NULL
$$;

-- The text, as a quotation of its maker's piece.
CREATE FUNCTION old_quoted(summary summaries, maker text, words text, instead text DEFAULT '…') RETURNS jsonb
LANGUAGE sql AS $$
    SELECT jsonb_build_object('$quote', jsonb_build_array(coalesce(
        (
            SELECT min(id) FROM pieces
            WHERE (room_id, first_step, maker_id, text) = (summary.room_id, summary.first_step, maker::integer, words)
                AND line IS NULL
        ),
        old_text_piece(summary.room_id, summary.first_step, maker, words)
    ), instead))
    WHERE words IS NOT NULL
$$;

-- A part of a figure. One that had no sheet is given one, which is open if the part is still to be drawn.
CREATE FUNCTION old_part(room bigint, first integer, made pieces, in_hand boolean) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    picture exquisite_pictures;
    most integer := (SELECT value FROM settings WHERE name = 'max_ink_bytes');
BEGIN
    SELECT * INTO picture FROM exquisite_pictures
    WHERE (room_id, first_step, figure, part) = (room, first, made.group_no, made.place);
    IF made.sheet_id IS NULL THEN
        UPDATE rooms SET last_sheet = last_sheet + 1 WHERE id = room RETURNING last_sheet INTO made.sheet_id;
        INSERT INTO sheets (room_id, id, drawer_id, audience, width, height, bytes_given, bytes_left, open, paused)
        VALUES (
            room, made.sheet_id, coalesce(made.maker_id, 0), '{}', 700, 400, most, most, in_hand AND picture.png IS NULL,
            in_hand AND picture.png IS NULL AND (SELECT paused_at IS NOT NULL FROM games WHERE room_id = room)
        );
        made.uploaded := made.shown;
    END IF;
    made.uploaded := picture.png IS NOT NULL OR made.uploaded;
    made.blank := coalesce(picture.blank, made.uploaded OR NULL, (
        SELECT coalesce(blank, count = 0) FROM sheets WHERE room_id = room AND id = made.sheet_id
    ));
    made.id := old_piece(room, first, to_jsonb(made));
    INSERT INTO uploads (room_id, piece, png, peep, ink)
    SELECT room, made.id, picture.png, picture.peep, picture.ink WHERE picture.png IS NOT NULL;
    RETURN made.id;
END
$$;

DO $$
DECLARE
    summary summaries;
    room bigint;
    first integer;
    item jsonb;
    made record;
    word integer;
BEGIN
    FOR summary IN SELECT * FROM summaries ORDER BY room_id, step LOOP
        room := summary.room_id;
        first := summary.first_step;
        CASE summary.kind
        WHEN 'sketch' THEN
            FOR item IN SELECT jsonb_array_elements(summary.game -> 'gallery') LOOP
                word := old_text_piece(
                    room, first, CASE WHEN summary.game #>> '{settings,words_from}' = 'drawer' THEN item ->> 'drawer' END,
                    item ->> 'word'
                );
                PERFORM old_piece(room, first, jsonb_build_object(
                    'maker_id', item -> 'drawer', 'sheet_id', item -> 'sheet', 'follows', word, 'group_no', item -> 'round',
                    'number', item -> 'round', 'shown', true, 'details', jsonb_build_object('guessed', item -> 'guessed')
                ));
                PERFORM old_piece(room, first, jsonb_build_object(
                    'maker_id', guess -> 'seat', 'text', guess -> 'text', 'group_no', item -> 'round', 'line', coalesce((
                        SELECT min(seq) FROM chat_lines
                        WHERE room_id = room AND seat_id = (guess ->> 'seat')::integer AND text = guess ->> 'text'
                            AND audience IS NULL
                    ), 0)
                ))
                FROM jsonb_array_elements(item -> 'wrong') AS guess;
            END LOOP;
            IF summary.game #>> '{settings,words_from}' = 'drawer' AND summary.game ? 'word' THEN
                summary.game['word'] := old_quoted(summary, summary.game ->> 'drawer', summary.game ->> 'word');
            END IF;
        WHEN 'exquisite' THEN
            PERFORM old_part(room, first, jsonb_populate_record(NULL::pieces, jsonb_build_object(
                'maker_id', part -> 'artist', 'sheet_id', coalesce(part ->> 'sheet', part ->> 'replaces'),
                'group_no', figure -> 'figure', 'number', figure -> 'figure', 'place', place, 'shown', true,
                'uploaded', part ->> 'replaces' IS NOT NULL
            )), false)
            FROM jsonb_array_elements(summary.game -> 'figures') AS figure,
                jsonb_array_elements(figure -> 'parts') WITH ORDINALITY AS parts (part, place)
            WHERE coalesce(part ->> 'artist', part ->> 'sheet', part ->> 'replaces') IS NOT NULL;
        WHEN 'telephone' THEN
            -- A player's entries and their rows of results are paired in order, which keeps each player's points.
            FOR made IN
                SELECT entry, chain, position, result.points, result.place
                FROM (
                    SELECT entry, chain, position, row_number() OVER (PARTITION BY entry -> 'seat' ORDER BY position, chain) AS nth
                    FROM jsonb_array_elements(summary.game -> 'chains') WITH ORDINALITY AS chains (entries, chain),
                        jsonb_array_elements(entries) WITH ORDINALITY AS listed (entry, position)
                ) AS entries
                LEFT JOIN (
                    SELECT kept -> 'seat_id' AS seat, kept -> 'points' AS points, place,
                        row_number() OVER (PARTITION BY kept -> 'seat_id' ORDER BY kept -> 'round') AS nth
                    FROM jsonb_array_elements(summary.results) WITH ORDINALITY AS results (kept, place)
                ) AS result ON (result.seat, result.nth) = (entry -> 'seat', entries.nth)
                ORDER BY chain, position
            LOOP
                word := old_piece(room, first, jsonb_build_object(
                    'maker_id', made.entry -> 'seat', 'text', made.entry -> 'text', 'sheet_id', made.entry -> 'sheet',
                    'group_no', made.chain, 'place', made.position, 'number', 100 * made.chain + made.position,
                    'shown', true, 'points', made.points
                ));
                IF made.place IS NOT NULL THEN
                    summary.results[made.place::integer - 1]['piece'] := to_jsonb(word);
                END IF;
            END LOOP;
        WHEN 'who_am_i' THEN
            summary.game['history'] := to_jsonb(ARRAY(
                SELECT turn || jsonb_build_object('text', old_quoted(summary, turn ->> 'seat', turn ->> 'text'))
                FROM jsonb_array_elements(summary.game -> 'history') AS turn
            ));
            summary.game['notes'] := to_jsonb(ARRAY(
                SELECT note || jsonb_strip_nulls(jsonb_build_object(
                    'character', old_quoted(summary, note ->> 'writer', note ->> 'character'),
                    'link', old_quoted(summary, note ->> 'writer', note ->> 'link', '')
                ))
                FROM jsonb_array_elements(summary.game -> 'notes') AS note
            ));
        WHEN 'intercept' THEN
            summary.game['turns'] := to_jsonb(ARRAY(
                SELECT turn || jsonb_build_object('clues', ARRAY(
                    SELECT old_quoted(summary, turn ->> 'codemaster', clue)
                    FROM jsonb_array_elements_text(turn -> 'clues') AS clue
                ))
                FROM jsonb_array_elements(summary.game -> 'turns') AS turn
            ));
        ELSE NULL;
        END CASE;

        INSERT INTO hearts (room_id, piece, seat_id)
        SELECT room, loved, seat::integer
        FROM jsonb_array_elements(summary.game -> 'hearts') AS given, jsonb_array_elements(given -> 'seats') AS seat, LATERAL (
            SELECT min(id) FROM pieces WHERE (room_id, first_step, number) = (room, first, (given -> 'piece')::integer)
            HAVING NOT bool_and(taken_down)
        ) AS picture (loved);
        UPDATE summaries SET
            game = summary.game - '{gallery, figures, chains, loved, hearts, editions}'::text[],
            results = (
                SELECT jsonb_agg(result - 'writer_id' || CASE
                    WHEN result ->> 'writer_id' IS NULL THEN '{}'
                    ELSE jsonb_build_object('word', old_quoted(summary, result ->> 'writer_id', result ->> 'word'))
                END)
                FROM jsonb_array_elements(summary.results) AS result
            )
        WHERE key = summary.key;
    END LOOP;
END
$$;

-- The pieces that earned a stored award, the likeliest first, and how much of its figure each may account for.
CREATE FUNCTION old_earners(summary summaries, award text, seat integer, figure numeric)
RETURNS TABLE (piece integer, worth numeric)
LANGUAGE sql AS $$
    WITH hung AS (
        SELECT pieces.*, strokes, colours,
            ARRAY(SELECT DISTINCT word[1] FROM regexp_matches(lower(text), '\w{4,}', 'g') AS word) AS words
        FROM pieces LEFT JOIN sheets ON (sheets.room_id, sheets.id) = (pieces.room_id, sheet_id)
        WHERE pieces.room_id = summary.room_id AND first_step = summary.first_step AND shown
    )
    SELECT id, CASE WHEN award IN ('artist', 'writer', 'rescue') THEN fit ELSE figure END
    FROM hung AS made, LATERAL (SELECT CASE
        WHEN award = CASE WHEN sheet_id IS NULL THEN 'writer' ELSE 'artist' END
            THEN (SELECT count(*) FROM hearts WHERE (room_id, piece) = (made.room_id, made.id))
        WHEN award = 'reader' THEN (
            SELECT count(*) FROM hung AS behind, unnest(behind.words) AS word
            WHERE (behind.group_no, behind.place) = (made.group_no, made.place - 2) AND word = ANY (made.words)
        )
        -- A stand-in drew the same part twice.
        WHEN award = 'rescue' THEN (
            SELECT least(count(*), 1) FROM hung AS own
            WHERE (own.maker_id, own.place) = (seat, made.place) AND own.sheet_id < made.sheet_id
        )
        WHEN award = 'rainbow' THEN (colours = figure)::integer
        WHEN award = (ARRAY['head', 'body', 'feet'])[place] THEN (strokes = figure)::integer
    END) AS judged (fit)
    WHERE maker_id = seat AND fit > 0
    ORDER BY fit DESC, id
$$;

-- Each figure is shared out among those pieces, and the last takes what is left, so that it stays the same until one goes.
UPDATE summaries SET feats = to_jsonb(ARRAY(
    SELECT given || coalesce(part, '{}')
    FROM jsonb_array_elements(feats) WITH ORDINALITY AS listed (given, position)
    CROSS JOIN CAST(given ->> 'figure' AS numeric) AS figure
    LEFT JOIN LATERAL (
        SELECT jsonb_build_object('piece', piece, 'figure', share, 'merit', share)
        FROM (
            SELECT piece, least(
                CASE WHEN ordinality < count(*) OVER () THEN worth END, figure + worth - sum(worth) OVER (ORDER BY ordinality)
            ) AS share
            FROM old_earners(summaries, given ->> 'award', (given ->> 'seat')::integer, figure) WITH ORDINALITY
        ) AS shares
        WHERE share > 0
    ) AS parts (part) ON true
    ORDER BY position
))
WHERE kind IN ('exquisite', 'telephone');

-- The games on show.
UPDATE sketch_rounds AS turn
SET word_piece = old_text_piece(turn.room_id, first_step, CASE WHEN settings ->> 'words_from' = 'drawer' THEN drawer_id::text END, word)
FROM games WHERE games.room_id = turn.room_id;
UPDATE sketch_rounds AS turn SET piece = old_piece(turn.room_id, first_step, jsonb_build_object(
    'maker_id', drawer_id, 'sheet_id', turn.sheet, 'follows', word_piece, 'group_no', number
))
FROM games WHERE games.room_id = turn.room_id AND word IS NOT NULL AND ending IS NULL;

UPDATE exquisite_parts AS held SET piece = old_part(held.room_id, first_step, jsonb_populate_record(
    NULL::pieces, jsonb_build_object(
        'maker_id', artist_id, 'group_no', figure, 'place', part, 'shown', false, 'uploaded', false,
        'sheet_id', (SELECT id FROM sheets WHERE (room_id, id, drawer_id) = (held.room_id, held.sheet_id, held.artist_id))
    )
), held.step = games.step)
FROM games WHERE games.room_id = held.room_id AND held.step IS NOT NULL AND ending IS NULL;
UPDATE exquisite_parts AS held SET piece = (
    SELECT id FROM pieces WHERE (room_id, first_step, number, place) = (held.room_id, games.first_step, figure, part)
)
FROM games WHERE games.room_id = held.room_id AND ending IS NOT NULL;
INSERT INTO tasks (room_id, seat_id, piece, done)
SELECT room_id, artist_id, piece, done FROM exquisite_parts JOIN games USING (room_id, step);
UPDATE exquisite_parts SET done = false WHERE (room_id, piece) IN (SELECT room_id, piece FROM tasks);

DO $$
DECLARE
    entry record;
BEGIN
    FOR entry IN
        SELECT telephone_entries.*, first_step FROM telephone_entries JOIN games USING (room_id)
        WHERE ending IS NULL ORDER BY room_id, round, seat_id
    LOOP
        UPDATE telephone_entries SET piece = old_piece(entry.room_id, entry.first_step, jsonb_build_object(
            'maker_id', author_id, 'text', text, 'sheet_id', sheet, 'group_no', chain, 'place', round,
            'number', 100 * chain + position, 'shown', shown,
            'follows', (
                SELECT given.piece FROM telephone_entries AS given
                WHERE (given.room_id, given.chain, given.round) = (entry.room_id, entry.chain, entry.given_round)
            ),
            'blank', position IS NULL AND text IS NULL
                AND coalesce((SELECT blank FROM sheets WHERE room_id = entry.room_id AND id = entry.sheet), true)
        ))
        WHERE (room_id, round, seat_id) = (entry.room_id, entry.round, entry.seat_id);
    END LOOP;
END
$$;
INSERT INTO tasks (room_id, seat_id, piece, done)
SELECT room_id, seat_id, piece, done
FROM telephone_entries JOIN telephone_games USING (room_id, round) JOIN games USING (room_id)
WHERE phase IN ('writing', 'drawing', 'describing');
UPDATE telephone_places AS held SET offer = entry.offer, look = entry.look
FROM telephone_entries AS entry JOIN tasks USING (room_id, piece)
WHERE (entry.room_id, entry.seat_id) = (held.room_id, held.seat_id);
INSERT INTO hearts (room_id, piece, seat_id)
SELECT room_id, id, seat_id FROM numbered_hearts JOIN games USING (room_id) JOIN pieces USING (room_id, first_step, number);

UPDATE who_am_i_turns AS turn SET piece = old_text_piece(turn.room_id, first_step, seat_id::text, text)
FROM games WHERE games.room_id = turn.room_id;
UPDATE who_am_i_notes AS note SET
    piece = old_text_piece(note.room_id, first_step, writer_id::text, persona),
    link_piece = old_text_piece(note.room_id, first_step, writer_id::text, link)
FROM games WHERE games.room_id = note.room_id AND (place IS NOT NULL OR ending IS NOT NULL);
UPDATE intercept_turns AS turn SET clue_pieces = ARRAY(
    SELECT old_text_piece(turn.room_id, games.first_step, codemaster_id::text, clue) FROM unnest(clues) AS clue
)
FROM games WHERE games.room_id = turn.room_id AND clues IS NOT NULL;

-- squawk-ignore ban-drop-function
DROP FUNCTION old_earners, old_part, old_quoted, old_text_piece, old_piece;
DROP TABLE numbered_hearts, exquisite_pictures, exquisite_figures, telephone_entries;
ALTER TABLE exquisite_parts DROP COLUMN step, DROP COLUMN sheet_id;
ALTER TABLE telephone_games DROP COLUMN finished_chains;
ALTER TABLE sketch_rounds DROP COLUMN wrong;
ALTER TABLE games DROP COLUMN sheet;
ALTER TABLE sheets DROP COLUMN blank, DROP COLUMN strokes, DROP COLUMN colours;
