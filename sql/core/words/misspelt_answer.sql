-- The answer of which the line is a misspelling, if any. A word that a list has in its own right is none: "horse" for house.
CREATE FUNCTION misspelt_answer(game games, answers text[], line text) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT answer FROM unnest(answers) AS answer
    WHERE is_misspelling(line, answer) AND NOT EXISTS (
        SELECT FROM unnest(ARRAY[line, without_article(lower(line COLLATE "und-x-icu"))]) AS typed
        WHERE EXISTS (SELECT FROM room_words WHERE room_id = game.room_id AND key = card_of(typed))
            OR EXISTS (
                SELECT FROM built_in_words
                WHERE key = fold(typed) AND language = (SELECT language FROM rooms WHERE id = game.room_id)
            )
    )
    LIMIT 1
$$;
