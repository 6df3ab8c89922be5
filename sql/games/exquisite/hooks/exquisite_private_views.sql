CREATE FUNCTION exquisite_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[artist_id], exquisite_part_view(game, exquisite_parts)
    FROM exquisite_parts
    WHERE room_id = game.room_id AND step = game.step AND artist_id = ANY (viewers)
$$;
