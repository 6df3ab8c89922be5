-- A drawing in the gallery goes by its round, unless it has been wiped.
CREATE FUNCTION sketch_pieces(game games) RETURNS TABLE (piece integer, maker integer)
LANGUAGE sql STABLE AS $$
    SELECT number, drawer_id FROM sketch_rounds
    WHERE room_id = game.room_id AND word IS NOT NULL AND game.phase = 'finished'
        AND sheet NOT IN (SELECT id FROM game_sheets(game.room_id) WHERE edition > 0 AND count = 0)
$$;
