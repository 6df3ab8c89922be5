CREATE FUNCTION exquisite_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[maker_id], exquisite_part_view(game, held) FROM pieces_in_hand(game.room_id) AS held
    WHERE maker_id = ANY (viewers)
$$;
