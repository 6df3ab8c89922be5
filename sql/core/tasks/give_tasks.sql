-- Has these seats all work at once, until `collect_tasks`. `work` is `draw` or `write`, which gives each a blank piece
-- of their own, or null where there is nothing to make. The other arrays say, seat by seat, in which group the piece
-- hangs and from which piece it is made. A writer with several `boxes` gets a piece for each, numbered in a row.
CREATE FUNCTION give_tasks(
    room bigint, workers integer[], work text, groups integer[] DEFAULT NULL, sources integer[] DEFAULT NULL,
    wide integer DEFAULT 1200, high integer DEFAULT 800, boxes integer DEFAULT 1
) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    first_sheet integer := CASE WHEN work = 'draw' THEN new_sheets(room, workers, '{}', wide, high) END;
    first_piece integer;
BEGIN
    IF work IS NOT NULL THEN
        UPDATE rooms SET last_piece = last_piece + boxes * cardinality(workers) WHERE id = room
        RETURNING last_piece - boxes * cardinality(workers) + 1 INTO first_piece;
        INSERT INTO pieces (room_id, id, first_step, maker_id, sheet_id, group_no, follows, blank)
        SELECT room, first_piece + boxes * (turn - 1) + box - 1, (SELECT first_step FROM games WHERE room_id = room), worker,
            first_sheet + turn - 1, in_group, source, true
        FROM unnest(workers, groups, sources) WITH ORDINALITY AS listed (worker, in_group, source, turn), generate_series(1, boxes) AS box;
    END IF;
    INSERT INTO tasks (room_id, seat_id, piece, boxes)
    SELECT room, worker, first_piece + boxes * (turn - 1), boxes FROM unnest(workers) WITH ORDINALITY AS listed (worker, turn);
END
$$;
