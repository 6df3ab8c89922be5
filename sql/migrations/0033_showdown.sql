CREATE TABLE showdown_games (
    room_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    round integer NOT NULL DEFAULT 0,
    -- The round's prompt, as a piece.
    prompt integer,
    -- How much of `result` is the reveal. The wall has the rest.
    reveal_seconds integer
);

-- The drawings that compete in this round.
CREATE TABLE showdown_entries (
    room_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    piece integer NOT NULL,
    sheet integer NOT NULL,
    artist integer NOT NULL,
    browser bigint NOT NULL,
    -- Of its pairs. Null in a round with no judging.
    seen integer,
    won integer,
    finalist boolean NOT NULL DEFAULT false,
    -- Of the final's vote, from 0 to 1.
    share double precision,
    place integer,
    points integer NOT NULL DEFAULT 0,
    PRIMARY KEY (room_id, piece)
);

-- One for each browser that may pick in this phase.
CREATE TABLE showdown_ballots (
    room_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    seat_id integer NOT NULL,
    browser bigint NOT NULL,
    -- What it has yet to pick from: its pairs, one after another, or the finalists.
    pieces integer[] NOT NULL,
    -- Its latest pick.
    picked integer,
    PRIMARY KEY (room_id, seat_id)
);
