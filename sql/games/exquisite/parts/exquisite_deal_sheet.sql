-- A worker of an earlier build knows only uploads, so while one is about, parts get no sheet and browsers upload them.
CREATE FUNCTION exquisite_deal_sheet(held exquisite_parts) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE exquisite_parts
    SET sheet_id = CASE WHEN is_everywhere('0015_sheets') THEN new_sheet(held.room_id, held.artist_id, '{}', 700, 400) END
    WHERE (room_id, figure, part) = (held.room_id, held.figure, held.part);
END
$$;
