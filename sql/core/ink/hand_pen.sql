-- If this seat is drawing, only this connection may add ink from now on.
CREATE FUNCTION hand_pen(seat seats, connection bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM sheets WHERE room_id = seat.room_id AND drawer_id = seat.id AND open) THEN
        PERFORM lock_sheets(seat.room_id);
        UPDATE sheets SET writer = connection, resumed_at = least(resumed_at, count)
        WHERE room_id = seat.room_id AND drawer_id = seat.id AND open;
    END IF;
END
$$;
