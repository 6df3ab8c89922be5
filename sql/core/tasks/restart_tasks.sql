-- Follows a taking down. Whoever was working from one of those pieces keeps their work, and goes on with a free hand.
-- Whoever had one in hand begins it afresh, unless they were removed.
CREATE FUNCTION restart_tasks(room bigint, lost integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    held pieces;
BEGIN
    FOR held IN SELECT * FROM pieces_in_hand(room) WHERE follows = ANY (lost) LOOP
        UPDATE pieces SET follows = NULL WHERE room_id = room AND id = held.id;
        PERFORM show_sheet(room, sheet_id, '{}') FROM piece_by_id(room, held.follows) WHERE NOT shown;
        PERFORM tell_player(room, held.maker_id, 'given_gone', 'What you were given was taken down. Make up your own.');
    END LOOP;
    FOR held IN SELECT * FROM pieces_in_hand(room) WHERE id = ANY (lost) LOOP
        UPDATE tasks SET done = false WHERE room_id = room AND seat_id = held.maker_id;
        CONTINUE WHEN (SELECT erased FROM seats WHERE room_id = room AND id = held.maker_id);
        UPDATE pieces SET taken_down = false, blank = true, uploaded = false, sheet_id = (
            SELECT new_sheet(room, drawer_id, audience, width, height) FROM sheets WHERE room_id = room AND id = held.sheet_id
        )
        WHERE room_id = room AND id = held.id;
        PERFORM lay_sheet(room, (piece_by_id(room, held.id)).sheet_id, lies_on, torn) FROM sheets
        WHERE room_id = room AND id = held.sheet_id;
    END LOOP;
END
$$;
