-- The keystrokes that a word needs for any slip in it to be close. Three Chinese characters are a long word.
CREATE FUNCTION shortest_to_slip(word text) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN NOT is_ascii(word) AND word ~ '^[\u3400-\u9FFF]+$' THEN 3 ELSE 4 END
$$;
