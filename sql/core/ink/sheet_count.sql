-- What a socket is told of the sheet that its view names. Null if the seat is not in its audience.
CREATE FUNCTION sheet_count(room bigint, sheet integer, seat integer) RETURNS json
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'sheet', id, 'count', count, 'open', open, 'width', width, 'height', height,
            'drawer', drawer_id, 'resumed_at', resumed_at
        )
        FROM sheets
        WHERE room_id = room AND id = sheet AND may_see_sheet(sheets, seat)
    );
END
$$;
