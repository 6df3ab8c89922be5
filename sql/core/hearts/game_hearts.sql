-- The pieces of one game that have hearts, and whose those are.
CREATE FUNCTION game_hearts(room bigint, first integer) RETURNS TABLE (piece integer, number integer, seats integer[])
LANGUAGE sql STABLE AS $$
    SELECT piece, number, givers
    FROM (SELECT piece, array_agg(seat_id ORDER BY seat_id) AS givers FROM hearts WHERE room_id = room GROUP BY piece) AS given,
        piece_by_id(room, piece)
    WHERE first_step = first
$$;
