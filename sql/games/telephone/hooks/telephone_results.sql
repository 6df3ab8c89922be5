-- A row for each entry, with the sentence that was written or drawn, and its hearts.
CREATE FUNCTION telephone_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT maker_id, place, quote(CASE WHEN sheet_id IS NULL THEN id ELSE (
        SELECT id FROM piece_by_id(game.room_id, entry.follows) WHERE sheet_id IS NULL
    ) END), NULL::boolean, NULL::real, points, id
    FROM game_pieces(game) AS entry
    WHERE shown AND maker_id IS NOT NULL
$$;
