-- Where no spaces tell, a word is two Chinese characters, four kana, six characters of Thai and its neighbours, or
-- three emoji.
CREATE FUNCTION length_in_words(spelling text) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN is_ascii(spelling) THEN cardinality(string_to_array(spelling, ' ')) ELSE regexp_count(
        spelling,
        '[\u3400-\u9FFF]{1,2}|[\u3040-\u30FF]{1,4}|[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]{1,6}'
            || '|[\u2190-\u2BFF\U0001F000-\U0001FAFF]{1,3}'
            || '|[^ \u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF\u2190-\u2BFF\u3040-\u9FFF\U0001F000-\U0001FAFF]+'
    ) END
$$;
