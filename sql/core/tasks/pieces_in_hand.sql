CREATE FUNCTION pieces_in_hand(room bigint) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT held.*
    FROM unnest(ARRAY(SELECT generate_series(piece, piece + boxes - 1) FROM tasks WHERE room_id = room)) AS piece,
        piece_by_id(room, piece) AS held
$$;
