-- Words under four letters are mostly "the" and "a", which anyone's description shares with any sentence.
CREATE FUNCTION telephone_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    RETURN QUERY SELECT CASE WHEN (entry).sheet IS NULL THEN 'writer' ELSE 'artist' END, author_id, sum(hearts), sum(hearts),
        NULL::integer
    FROM telephone_loved(game)
    GROUP BY 1, 2
    ORDER BY 1;

    RETURN QUERY SELECT 'reader', told.author_id, max(words), max(words), NULL::integer
    FROM telephone_entries AS told, LATERAL (
        SELECT count(*)::numeric FROM (
            SELECT unnest(words_of(told.text))
            INTERSECT
            SELECT unnest(words_of(text)) FROM telephone_entries
            WHERE room_id = room AND chain = told.chain AND position = told.position - 2
        ) AS both_have (word)
        WHERE length(word) >= 4
    ) AS shared (words)
    WHERE room_id = room AND task = 'describe' AND words >= 2
    GROUP BY told.author_id;

    RETURN QUERY SELECT 'generous', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM hearts WHERE room_id = room
    GROUP BY seat_id
    HAVING count(*) >= 2;
END
$$;
