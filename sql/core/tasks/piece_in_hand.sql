-- A row of nulls if the seat has none.
CREATE FUNCTION piece_in_hand(room bigint, seat integer) RETURNS pieces
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN piece_by_id(room, (SELECT piece FROM tasks WHERE room_id = room AND seat_id = seat));
END
$$;
