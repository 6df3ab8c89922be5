-- Hands every chain on. After an empty entry tasks may differ: the phase is then named after what most do, and lasts
-- as long as the longer task may.
CREATE FUNCTION telephone_begin_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    places integer := (SELECT count(*) FROM telephone_places WHERE room_id = room);
    this_round integer;
BEGIN
    PERFORM telephone_fill_places(game);
    UPDATE telephone_games SET round = round + 1 WHERE room_id = room RETURNING round INTO this_round;
    UPDATE telephone_places SET offer = NULL, look = NULL WHERE room_id = room;
    PERFORM give_tasks(
        room, array_agg(seat_id ORDER BY seat_id), work, array_agg(chain ORDER BY seat_id), array_agg(given.id ORDER BY seat_id)
    )
    FROM telephone_places AS held, LATERAL (SELECT 1 + (held.place + telephone_shift(this_round, places)) % places) AS dealt (chain),
        telephone_last_entry(game, chain) AS given, telephone_work(game.settings ->> 'mode', given) AS work
    WHERE held.room_id = room
    GROUP BY work;
    UPDATE pieces SET place = this_round WHERE room_id = room AND id = ANY (ARRAY(SELECT piece FROM tasks WHERE room_id = room));
    PERFORM show_sheet(room, (piece_by_id(room, follows)).sheet_id, ARRAY[maker_id]) FROM pieces_in_hand(room)
    WHERE sheet_id IS NULL;
    PERFORM enter_phase(
        room,
        CASE mode() WITHIN GROUP (ORDER BY task) WHEN 'write' THEN 'writing' WHEN 'draw' THEN 'drawing' ELSE 'describing' END,
        CASE WHEN count(seconds) = count(*) THEN max(seconds) END
    )
    FROM pieces_in_hand(room) AS entry, telephone_task(entry) AS task, LATERAL (
        SELECT (game.settings ->> CASE task WHEN 'draw' THEN 'draw_seconds' ELSE 'write_seconds' END)::integer
    ) AS allowed (seconds);
END
$$;
