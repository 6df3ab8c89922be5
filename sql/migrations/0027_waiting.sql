ALTER TABLE games
    -- Set while a game waits for players who lost their connection together.
    ADD COLUMN cut_off_at timestamptz,
    -- Set once enough are back to play, while the rest are given a moment.
    ADD COLUMN resumes_at timestamptz;
