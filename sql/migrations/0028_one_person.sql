ALTER TABLE seats
    -- It was added to a device that is passed round, so its browser stands for several people.
    ADD COLUMN shares_device boolean NOT NULL DEFAULT false,
    -- A loan that the host never agreed to goes on until the lender returns.
    ADD COLUMN loan_lasts boolean NOT NULL DEFAULT false,
    -- The room's last line and piece when the seat was lent. What comes after them is the borrower's.
    ADD COLUMN lent_after_line integer,
    ADD COLUMN lent_after_piece integer;

UPDATE seats SET loan_lasts = seats.id = rooms.owner_id, lent_after_line = rooms.last_line, lent_after_piece = rooms.last_piece
FROM rooms
WHERE rooms.id = seats.room_id AND lender_token_hash IS NOT NULL;

-- Intercept is the one game that has been played on a shared device.
UPDATE seats SET shares_device = true
WHERE room_id IN (SELECT id FROM rooms WHERE next_game = 'intercept') AND EXISTS (
    SELECT FROM seats AS earlier
    WHERE earlier.room_id = seats.room_id AND earlier.browser = seats.browser AND earlier.id < seats.id
        AND earlier.role <> 'screen' AND seats.role = 'player'
);

-- A name's key reads letters that look Latin as Latin. Two people who are seated already keep their different keys.
CREATE TEMPORARY TABLE look_alikes AS
SELECT 'АВЕКМНОРСТУХЁІЇЈЅԀҺӀԚԜΑΒΕΖΗΙΚΜΝΟΡΤΥΧͿՕՍՏⱭꞬ' AS others, 'ABEKMHOPCTYXËIÏJSDHIQWABEZHIKMNOPTYXJOUSAG' AS latin;

UPDATE seats SET name_key = rekeyed.key
FROM (
    SELECT room_id, id, key, row_number() OVER (PARTITION BY room_id, key, status = 'removed' ORDER BY key <> name_key, id)
    FROM seats, look_alikes, translate(name_key, others, latin) AS key
) AS rekeyed
WHERE (seats.room_id, seats.id) = (rekeyed.room_id, rekeyed.id) AND row_number = 1 AND key <> seats.name_key;

UPDATE rooms SET carried_wins = (
    SELECT jsonb_object_agg(translate(key, others, latin), value) FROM jsonb_each(carried_wins), look_alikes
)
WHERE carried_wins <> '{}';

DROP TABLE look_alikes;

-- There are few enough addresses to hash them all, so a maker's is hashed with a key of this database's own.
CREATE TABLE address_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    key bytea NOT NULL
);
INSERT INTO address_key (key) VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

UPDATE rooms SET maker = sha256(key || maker) FROM address_key WHERE maker IS NOT NULL;
UPDATE listing_bars SET maker = sha256(key || maker) FROM address_key WHERE maker IS NOT NULL;

ALTER TABLE rooms
    -- The parts of the setup that someone other than the owner changed last, such as `sketch.hints`.
    ADD COLUMN changed_by_others text[] NOT NULL DEFAULT '{}',
    -- A link whose guests wait leads here only once its maker has set the room's options.
    ADD COLUMN awaits_options boolean NOT NULL DEFAULT false;

ALTER TABLE seats
    -- A spectator's place in the queue for a player's seat.
    ADD COLUMN queue_number integer,
    -- The room's step when it last came to play from the queue.
    ADD COLUMN seated_at_step integer;
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX seats_queue ON seats (room_id, queue_number) WHERE queue_number IS NOT NULL;

-- The spectators who have the word. Null until one of them has guessed.
ALTER TABLE sketch_rounds ADD COLUMN audience_right integer[];
