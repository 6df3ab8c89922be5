-- The positions that the mask hides. Spaces and punctuation always show.
CREATE FUNCTION sketch_hidden_letters(turn sketch_rounds) RETURNS SETOF integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT position::integer
    FROM unnest(turn.letters) WITH ORDINALITY AS letters (letter, position)
    WHERE letter COLLATE "und-x-icu" !~ '^[[:space:][:punct:]]' AND position <> ALL (turn.hinted)
$$;
