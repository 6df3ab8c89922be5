-- The pieces of one game that have hearts, and whose those are.
CREATE FUNCTION game_hearts(room bigint, first integer) RETURNS TABLE (piece integer, number integer, seats integer[])
LANGUAGE sql STABLE AS $$
    SELECT piece, number, array_agg(seat_id ORDER BY seat_id)
    FROM hearts JOIN pieces ON pieces.room_id = room AND pieces.id = piece
    WHERE hearts.room_id = room AND first_step = first
    GROUP BY piece, number
$$;
