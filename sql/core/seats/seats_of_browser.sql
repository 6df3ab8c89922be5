-- A seat, and the others that its browser holds. Together they have one vote and one heart to give.
CREATE FUNCTION seats_of_browser(seat seats) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF seat.browser IS NULL THEN
        RETURN ARRAY[seat.id];
    END IF;
    RETURN ARRAY(SELECT id FROM seats WHERE room_id = seat.room_id AND browser = seat.browser);
END
$$;
