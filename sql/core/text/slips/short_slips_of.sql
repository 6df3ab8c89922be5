-- With one letter changed, a word of three is another word. With one doubled, or two swapped, it still reads as itself.
CREATE FUNCTION short_slips_of(word text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT regexp_replace(word, '(.)(.)(.)', slip)
        FROM unnest(ARRAY['\1\1\2\3', '\1\2\2\3', '\1\2\3\3', '\2\1\3', '\1\3\2']) AS slip
        WHERE length(word) = 3
    );
END
$$;
