-- The pad is these sheets, laid over each other. Each has one drawer, so nobody's marks can garble another's.
CREATE FUNCTION doodles(room rooms) RETURNS SETOF sheets
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF has_pad(room) AND (shown_game(room.id)).kind IS NULL THEN
        RETURN QUERY
        SELECT sheets.* FROM sheets
        JOIN seats ON seats.room_id = room.id AND seats.id = drawer_id
        WHERE sheets.room_id = room.id AND open AND on_pad_since IS NOT NULL AND status <> 'removed';
    END IF;
END
$$;
