-- LIKE patterns, of which whatever comes close to the word matches one. See `traced`.
CREATE FUNCTION traces_of(shape word_shape) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        WITH parts (part) AS (
            SELECT keystrokes_of(unnest(shape.stems || shape.forms || shape.word || shape.telltale || CASE
                -- Two slips leave one of these thirds whole, and one slip one of these halves.
                WHEN length(shape.word) >= 8 THEN ARRAY[
                    left(shape.word, third), substr(shape.word, third + 2, length(shape.word) - 2 * third - 2),
                    right(shape.word, third)
                ]
                WHEN length(keys) >= shortest_to_slip(shape.word) THEN ARRAY[
                    left(keys, length(keys) / 2), substr(keys, length(keys) / 2 + 2)
                ]
            END))
            FROM keystrokes_of(shape.word) AS keys, div(length(shape.word) - 2, 3) AS thirds, CAST(thirds AS integer) AS third
            UNION
            SELECT ' ' || string_to_table(shape.initials, NULL)
            UNION
            -- A stemmer can join any two words.
            SELECT '' WHERE shape.root IS NOT NULL
        )
        SELECT '%' || part || '%' FROM parts
        WHERE part IS NOT NULL AND NOT EXISTS (
            SELECT FROM parts AS other WHERE other.part <> parts.part AND strpos(parts.part, other.part) > 0
        )
    );
END
$$;
