-- Words under four letters are mostly "the" and "a", which anyone's description shares with any sentence.
CREATE FUNCTION telephone_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    RETURN QUERY SELECT CASE WHEN sheet_id IS NULL THEN 'writer' ELSE 'artist' END, maker_id, hearts, hearts, id
    FROM game_hearts(room, game.first_step), piece_by_id(room, piece), CAST(cardinality(seats) AS numeric) AS hearts
    ORDER BY 1;

    RETURN QUERY SELECT DISTINCT ON (told.maker_id) 'reader', told.maker_id, words, words, told.id
    FROM game_pieces(game) AS told, piece_by_id(room, told.follows) AS drawing, piece_by_id(room, drawing.follows) AS behind,
        LATERAL (
            SELECT count(*)::numeric
            FROM (SELECT unnest(words_of(told.text)) INTERSECT SELECT unnest(words_of(behind.text))) AS both_have (word)
            WHERE length(word) >= 4
        ) AS shared (words)
    WHERE told.shown AND told.text IS NOT NULL AND drawing.sheet_id IS NOT NULL AND words >= 2
    ORDER BY told.maker_id, words DESC;

    RETURN QUERY SELECT 'generous', giver, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM game_hearts(room, game.first_step), unnest(seats) AS giver
    GROUP BY giver
    HAVING count(*) >= 2;
END
$$;
