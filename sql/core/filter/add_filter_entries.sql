-- The installer calls this for each list. A star at either end of an entry lets the word go on there.
CREATE FUNCTION add_filter_entries(list_language text, are_rude boolean, entries text[]) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO filter_entries (head, is_rude, key)
    SELECT list_language || ' ' || CASE
        WHEN words ~ '^[\u3041-\uD7A3]' THEN left(words, 1)
        WHEN key ^@ ' ' THEN left(split_part(words, ' ', 1), 2)
        ELSE ''
    END, are_rude, key
    FROM unnest(entries) AS entry,
        btrim(CASE WHEN are_rude THEN loosened(filter_key(entry)) ELSE filter_key(entry) END) AS words,
        concat(CASE WHEN entry !~ '^\*' THEN ' ' END, words, CASE WHEN entry !~ '\*$' THEN ' ' END) AS key
    ON CONFLICT DO NOTHING
$$;
