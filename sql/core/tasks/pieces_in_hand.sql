CREATE FUNCTION pieces_in_hand(room bigint) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT pieces.* FROM tasks JOIN pieces ON pieces.room_id = room AND pieces.id = tasks.piece WHERE tasks.room_id = room
$$;
