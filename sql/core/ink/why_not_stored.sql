-- A socket that has lost its connection is not told that its ink is refused, or its drawer would rub that ink out.
CREATE FUNCTION why_not_stored(is_connected boolean, sheet sheets, index integer, chunk bytea) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN NOT is_connected THEN 'not_connected'
        WHEN sheet.id IS NULL THEN 'not_drawer'
        WHEN NOT sheet.open THEN 'sheet_closed'
        WHEN sheet.paused THEN 'paused'
        WHEN index > sheet.count OR has_room_for(sheet, 1, length(chunk)) THEN 'gap'
        ELSE 'sheet_full'
    END
$$;
