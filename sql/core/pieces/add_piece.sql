-- Adds a text or a drawing to the game on show, and returns its id. Nobody is shown it yet.
-- What a removed seat left behind is taken down from the start.
CREATE FUNCTION add_piece(
    room bigint, maker integer, words text DEFAULT NULL, sheet integer DEFAULT NULL, in_group integer DEFAULT NULL,
    made_from integer DEFAULT NULL, quoted_line integer DEFAULT NULL
) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    is_down boolean := EXISTS (SELECT FROM seats WHERE room_id = room AND id = maker AND erased);
    fresh integer;
BEGIN
    UPDATE rooms SET last_piece = last_piece + 1 WHERE id = room RETURNING last_piece INTO fresh;
    INSERT INTO pieces (room_id, id, first_step, maker_id, text, sheet_id, group_no, follows, line, taken_down)
    SELECT room, fresh, first_step, maker, CASE WHEN NOT is_down THEN words END, sheet, in_group, made_from, quoted_line, is_down
    FROM games WHERE room_id = room;
    RETURN fresh;
END
$$;
