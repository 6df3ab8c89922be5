CREATE FUNCTION put_word_list(list text, entries text[], other_answers jsonb DEFAULT '{}', word_notes jsonb DEFAULT '{}')
RETURNS void
LANGUAGE sql SET search_path FROM CURRENT AS $$
    INSERT INTO word_lists (name, count, words, others, notes)
    VALUES (list, cardinality(entries), entries, other_answers, word_notes)
    ON CONFLICT (name) DO UPDATE
    SET count = excluded.count, words = excluded.words, others = excluded.others, notes = excluded.notes
$$;
