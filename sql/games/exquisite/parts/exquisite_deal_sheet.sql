CREATE FUNCTION exquisite_deal_sheet(held exquisite_parts) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE exquisite_parts
    SET sheet_id = new_sheet(held.room_id, held.artist_id, '{}', 700, 400)
    WHERE (room_id, figure, part) = (held.room_id, held.figure, held.part);
END
$$;
