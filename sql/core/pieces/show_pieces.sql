-- Puts pieces on show: everyone may fetch them and give them hearts, and they hang in the gallery. Those that the game
-- has not numbered are numbered on from its last, in the order given. A sheet that an upload replaced stays private.
CREATE FUNCTION show_pieces(game games, wanted integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    last_number integer := (SELECT coalesce(max(number), 0) FROM game_pieces(game));
BEGIN
    PERFORM lock_sheets(room);
    WITH hung AS (
        UPDATE pieces SET shown = true, number = coalesce(number, last_number + array_position(wanted, id))
        WHERE room_id = room AND id = ANY (wanted) AND NOT shown
        RETURNING sheet_id, uploaded
    )
    UPDATE sheets SET audience = NULL
    WHERE room_id = room AND id = ANY (ARRAY(SELECT sheet_id FROM hung WHERE NOT uploaded));
END
$$;
