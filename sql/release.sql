-- What a release's schema holds besides its functions. The installer fills these tables from the build's folders.
CREATE TABLE game_kinds (
    kind text PRIMARY KEY,
    description jsonb NOT NULL
);

CREATE TABLE built_in_words (
    kind text NOT NULL,
    language text NOT NULL,
    -- Its `fold`, and its `card_of`.
    key text NOT NULL,
    card text NOT NULL,
    level text,
    word text NOT NULL,
    others text[] NOT NULL,
    theme text,
    PRIMARY KEY (kind, language, key)
);
CREATE INDEX built_in_words_key ON built_in_words (key);

-- From OpenCC.
CREATE TABLE chinese_characters (
    traditional text PRIMARY KEY,
    simple text NOT NULL
);
CREATE INDEX chinese_characters_simple ON chinese_characters (simple);

-- What guests are called where names are dealt.
CREATE TABLE built_in_names (
    language text NOT NULL,
    name text NOT NULL,
    PRIMARY KEY (language, name)
);

-- The filter's lists. `key` is a piece of a `filter_key`, `loosened` if it is rude. `head` is the list's language, a
-- space, and what a text must hold to match: a Chinese, Japanese or Korean character, or the first two letters of a word.
CREATE TABLE filter_entries (
    head text NOT NULL,
    is_rude boolean NOT NULL,
    key text NOT NULL,
    PRIMARY KEY (head, is_rude, key)
);

-- What a game's `chat` function returns: see `route_line`.
CREATE TYPE line_route AS (
    channel text,
    audience integer[],
    -- The fields of the command's `done`.
    answer jsonb,
    -- The sheet at which the line was a wrong guess, if it was one.
    missed_sheet integer
);

-- What a game's `results` function returns.
CREATE TYPE result_row AS (
    seat_id integer,
    round integer,
    -- A text, or the `quote` of one.
    word jsonb,
    is_right boolean,
    seconds real,
    points integer,
    -- The row goes if this piece is taken down.
    piece integer
);

-- What a game's `feats` function returns. A seat's rows for one award are added up, and the highest `merit` wins it.
CREATE TYPE feat AS (
    award text,
    seat integer,
    -- What is shown.
    figure numeric,
    merit numeric,
    -- The row counts only while this piece, if any, stands.
    piece integer
);

-- One spelling of an answer, as guesses are held against it. Rounds store these as JSON, so a change needs a migration
-- that empties their targets.
CREATE TYPE word_shape AS (
    -- Without its spaces, and how many words it was.
    word text,
    pieces integer,
    -- False for a short word, even in a spelling that is longer: "Tier" is no slip for "Tür".
    may_slip boolean,
    stems text[],
    -- What is close though it is no stem with an ending.
    forms text[],
    stemmer text,
    root text,
    -- The built-in lists have it in English and in no other language.
    only_english boolean,
    -- Text that gives the word away even inside a longer one. A short word has none.
    telltale text,
    -- The letters with which it may begin when it is spelt by ear, and how it may be said.
    initials text,
    sounds text[],
    -- LIKE patterns. Whatever comes close matches one, so most wrong guesses need no closer look.
    traces text[]
);
