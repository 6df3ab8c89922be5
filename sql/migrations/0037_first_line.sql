-- Where in the chat a game began, so that the last game's news is not taken for its own.
ALTER TABLE games ADD COLUMN first_line integer NOT NULL DEFAULT 0;
