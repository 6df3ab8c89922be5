-- This round's, less the blank and what was taken down.
CREATE FUNCTION showdown_drawings(game games) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT * FROM game_pieces(game) AS piece
    WHERE group_no = (SELECT round FROM showdown_games WHERE room_id = game.room_id)
        AND sheet_id IS NOT NULL AND has_content(piece)
$$;
