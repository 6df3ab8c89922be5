-- A row for each entry, with the sentence that was written or drawn, and its hearts.
CREATE FUNCTION telephone_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT entry.author_id, entry.round, coalesce(entry.text, given.text), NULL::boolean, NULL::real, (
        SELECT count(*)::integer FROM hearts WHERE room_id = game.room_id AND piece = telephone_piece(entry)
    ), CASE WHEN entry.text IS NULL THEN given.author_id ELSE entry.author_id END
    FROM telephone_entries AS entry
    LEFT JOIN telephone_entries AS given
        ON (given.room_id, given.chain, given.round) = (entry.room_id, entry.chain, entry.given_round)
    WHERE entry.room_id = game.room_id AND entry.author_id IS NOT NULL
$$;
