CREATE FUNCTION sketch_mask(turn sketch_rounds) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN (
        SELECT string_agg(
            CASE WHEN position IN (SELECT sketch_hidden_letters(turn)) THEN '_' ELSE letter END, '' ORDER BY position
        )
        FROM unnest(turn.letters) WITH ORDINALITY AS letters (letter, position)
    );
END
$$;
