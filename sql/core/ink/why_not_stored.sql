-- A socket that has lost its connection is not told that its ink is refused, or its drawer would rub that ink out.
CREATE FUNCTION why_not_stored(room bigint, sheet integer, sender bigint, index integer, chunk bytea) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM connections WHERE room_id = room AND id = sender) THEN
        RETURN 'not_connected';
    END IF;
    RETURN coalesce((
        SELECT CASE
            WHEN writer IS DISTINCT FROM sender THEN 'not_drawer'
            WHEN index < count THEN 'repeat'
            WHEN NOT open THEN 'sheet_closed'
            WHEN paused THEN 'paused'
            WHEN index > count OR has_room_for(sheets, chunk) THEN 'gap'
            ELSE 'sheet_full'
        END
        FROM sheets
        WHERE room_id = room AND id = sheet
    ), 'not_drawer');
END
$$;
