-- What a list said beside a word, such as "animal" for `bat (animal)`. It is no part of the answer.
ALTER TABLE room_words ADD COLUMN note text;

-- The notes of those words that have any, by word.
ALTER TABLE word_lists ADD COLUMN notes jsonb NOT NULL DEFAULT '{}';
