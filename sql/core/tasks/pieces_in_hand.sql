CREATE FUNCTION pieces_in_hand(room bigint) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT held.* FROM tasks, piece_by_id(room, piece) AS held WHERE tasks.room_id = room AND piece IS NOT NULL
$$;
