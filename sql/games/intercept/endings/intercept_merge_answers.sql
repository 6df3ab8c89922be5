-- A blank leaves its box as a teammate filled it.
CREATE FUNCTION intercept_merge_answers(game games, seat integer, typed text[]) RETURNS void
LANGUAGE sql AS $$
    SELECT intercept_write_answer(game, seat, place::integer, word)
    FROM unnest(intercept_clean_texts(typed, 60)) WITH ORDINALITY AS boxes (word, place)
    WHERE word <> ''
$$;
