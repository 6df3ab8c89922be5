-- A summary keeps what happened: each seat's score, and its feats. Names are the seats' own, places are worked out when
-- they are read, and `winners` and `awards` are worked out again whenever someone or something is taken out.
ALTER TABLE summaries RENAME COLUMN seats TO scores;
ALTER TABLE summaries
    -- The players who had been removed by the end.
    ADD COLUMN dropped integer[] NOT NULL DEFAULT '{}',
    ADD COLUMN is_won boolean NOT NULL DEFAULT true,
    ADD COLUMN feats jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN awards jsonb NOT NULL DEFAULT '[]';

UPDATE summaries SET
    dropped = ARRAY(
        SELECT (seat ->> 'id')::integer FROM jsonb_array_elements(scores) AS seat
        WHERE seat -> 'place' = 'null' AND scores @? '$[*] ? (@.place != null)'
    ),
    is_won = winners <> '{}',
    scores = (SELECT coalesce(jsonb_object_agg(seat ->> 'id', seat -> 'score'), '{}') FROM jsonb_array_elements(scores) AS seat),
    game = game - 'awards',
    awards = to_jsonb(ARRAY(
        SELECT given || jsonb_build_object('seats', holders)
        FROM jsonb_array_elements(game -> 'awards') WITH ORDINALITY AS listed (given, position), LATERAL (
            SELECT array_agg(id ORDER BY id) FROM seats
            WHERE seats.room_id = summaries.room_id AND given -> 'seats' @> to_jsonb(id) AND status <> 'removed'
        ) AS kept (holders)
        WHERE holders IS NOT NULL
        ORDER BY position
    ));

ALTER TABLE summaries DROP COLUMN winners;
ALTER TABLE summaries ADD COLUMN winners integer[] NOT NULL DEFAULT '{}';

UPDATE summaries SET
    feats = to_jsonb(ARRAY(
        SELECT given - 'seats' || jsonb_build_object('seat', seat, 'merit', given -> 'figure')
        FROM jsonb_array_elements(awards) AS given, jsonb_array_elements(given -> 'seats') AS seat
    )),
    winners = ARRAY(
        SELECT id FROM (
            SELECT id, rank() OVER (ORDER BY scores -> id::text DESC) AS place FROM seats
            WHERE seats.room_id = summaries.room_id AND (scores ->> id::text)::integer > 0 AND NOT erased AND id <> ALL (dropped)
        ) AS ranked
        WHERE place = 1 AND is_won
        ORDER BY id
    );

UPDATE seats SET wins = (SELECT count(*) FROM summaries WHERE summaries.room_id = seats.room_id AND seats.id = ANY (winners));

ALTER TABLE games DROP COLUMN awards;

-- Every guess that was not right is a miss. One that was never posted has no line.
-- squawk-ignore ban-drop-constraint
ALTER TABLE sketch_misses DROP CONSTRAINT sketch_misses_pkey;
ALTER TABLE sketch_misses
    ALTER COLUMN seq DROP NOT NULL,
    ADD COLUMN seat_id integer,
    -- squawk-ignore adding-field-with-default
    ADD COLUMN id bigint GENERATED ALWAYS AS IDENTITY,
    -- squawk-ignore adding-serial-primary-key-field
    ADD PRIMARY KEY (room_id, round, id);
UPDATE sketch_misses AS miss SET seat_id = (SELECT seat_id FROM chat_lines WHERE (room_id, seq) = (miss.room_id, miss.seq));

-- Sent along with a teammate's, from a device that they share.
ALTER TABLE intercept_proposals ADD COLUMN along boolean NOT NULL DEFAULT false;

-- Every request for a sheet finds its seat, and a crowd makes many. It is partial so that no other lookup is planned on it.
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX seats_token ON seats (room_id, token_hash) WHERE token_hash IS NOT NULL;
