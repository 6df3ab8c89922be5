-- A row of nulls if there is none.
CREATE FUNCTION piece_by_id(room bigint, piece integer) RETURNS pieces
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT pieces FROM pieces WHERE room_id = room AND id = piece);
END
$$;
