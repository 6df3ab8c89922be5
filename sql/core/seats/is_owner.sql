CREATE FUNCTION is_owner(seat seats) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT is_lent(seat) AND seat.id = (SELECT owner_id FROM rooms WHERE id = seat.room_id);
END
$$;
