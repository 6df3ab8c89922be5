-- A picture takes the place of a piece's sheet, which takes no more ink. Its peep and its own ink are replaced with it.
CREATE FUNCTION store_upload(held pieces, new_png bytea, new_peep bytea, is_blank boolean, new_ink bytea) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := held.room_id;
    replaced integer;
BEGIN
    PERFORM require_space(room);
    DELETE FROM uploads WHERE room_id = room AND piece = held.id
    RETURNING length(png) + length(peep) + coalesce(length(ink), 0) INTO replaced;
    PERFORM charge_room(room, length(new_png) + length(new_peep) + coalesce(length(new_ink), 0) - coalesce(replaced, 0));
    INSERT INTO uploads (room_id, piece, png, peep, ink) VALUES (room, held.id, new_png, new_peep, new_ink);
    UPDATE pieces SET uploaded = true, blank = is_blank WHERE room_id = room AND id = held.id;
    PERFORM close_sheets(room, ARRAY[held.sheet_id]) WHERE NOT held.uploaded;
END
$$;
