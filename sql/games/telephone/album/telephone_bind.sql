-- Makes the album: the third entry of the second chain is piece 203. A blank drawing whose ink may still come is kept a
-- number at the end of its chain, so that the others have no gaps.
CREATE FUNCTION telephone_bind(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    numbers jsonb;
BEGIN
    SELECT jsonb_object_agg(id, 100 * chain + position) INTO numbers
    FROM (
        SELECT id, dense_rank() OVER (ORDER BY is_empty, group_no) AS chain,
            row_number() OVER (PARTITION BY group_no ORDER BY blank, id) AS position
        FROM (
            SELECT id, group_no, blank, bool_and(blank) OVER (PARTITION BY group_no) AS is_empty
            FROM game_pieces(game) AS entry
            WHERE NOT taken_down
                AND (NOT blank OR (SELECT late_until FROM sheets WHERE room_id = room AND id = entry.sheet_id) > game_now())
        ) AS kept
    ) AS bound;
    UPDATE pieces SET number = (numbers -> id::text)::integer, group_no = (numbers -> id::text)::integer / 100
    WHERE room_id = room AND first_step = game.first_step AND numbers ? id::text;
    UPDATE telephone_games SET chains = telephone_album_length(
        (SELECT coalesce(max(group_no), 0) FROM game_pieces(game) WHERE number IS NOT NULL AND NOT blank), rounds
    )
    WHERE room_id = room;
END
$$;
