-- A picture, its peep and its ink are replaced together. Returns whether it is the part's first, which closes its sheet.
CREATE FUNCTION exquisite_store_picture(
    game games, held exquisite_parts, new_png bytea, new_peep bytea, is_blank boolean, new_ink bytea
) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    replaced integer := (
        SELECT length(png) + length(peep) + coalesce(length(ink), 0) FROM exquisite_pictures
        WHERE (room_id, first_step, figure, part) = (game.room_id, game.first_step, held.figure, held.part)
    );
BEGIN
    PERFORM require_space(game.room_id);
    PERFORM charge_room(
        game.room_id, length(new_png) + length(new_peep) + coalesce(length(new_ink), 0) - coalesce(replaced, 0)
    );
    UPDATE exquisite_pictures SET png = new_png, peep = new_peep, blank = is_blank, ink = new_ink
    WHERE (room_id, first_step, figure, part) = (game.room_id, game.first_step, held.figure, held.part);
    IF FOUND THEN
        RETURN false;
    END IF;
    INSERT INTO exquisite_pictures (room_id, first_step, figure, part, png, peep, blank, ink)
    VALUES (game.room_id, game.first_step, held.figure, held.part, new_png, new_peep, is_blank, new_ink);
    PERFORM close_sheet_by_id(game.room_id, held.sheet_id);
    RETURN true;
END
$$;
