-- A piece that was blank when its sheet closed may be so no longer. Its game may be over, and gone.
CREATE FUNCTION note_late_ink(room bigint, sheet integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    inked pieces;
    game games;
BEGIN
    UPDATE pieces SET blank = is_blank_sheet(room, sheet) WHERE room_id = room AND sheet_id = sheet AND blank AND NOT uploaded
    RETURNING * INTO inked;
    IF inked.shows_late AND has_content(inked) THEN
        game.room_id := room;
        game.first_step := inked.first_step;
        PERFORM show_pieces(game, ARRAY[inked.id]);
    END IF;
END
$$;
