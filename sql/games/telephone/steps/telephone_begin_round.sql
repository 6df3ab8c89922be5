-- Hands every chain on. After an empty entry tasks may differ: the phase is then named after what most do, and lasts
-- as long as the longer task may.
CREATE FUNCTION telephone_begin_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    places integer := (SELECT count(*) FROM telephone_places WHERE room_id = room);
    this_round integer;
    holder record;
    given telephone_entries;
    next_task text;
BEGIN
    PERFORM telephone_fill_places(game);
    UPDATE telephone_games SET round = round + 1 WHERE room_id = room RETURNING round INTO this_round;
    FOR holder IN
        SELECT seat_id, 1 + (place + telephone_shift(this_round, places)) % places AS chain
        FROM telephone_places WHERE room_id = room ORDER BY seat_id
    LOOP
        SELECT * INTO given FROM telephone_entries
        WHERE room_id = room AND chain = holder.chain AND kept ORDER BY round DESC LIMIT 1;
        next_task := telephone_task(game.settings ->> 'mode', given);
        INSERT INTO telephone_entries (room_id, round, seat_id, author_id, chain, task, given_round, sheet)
        VALUES (
            room, this_round, holder.seat_id, holder.seat_id, holder.chain, next_task, given.round,
            CASE WHEN next_task = 'draw' THEN new_sheet(room, holder.seat_id) END
        );
        IF next_task = 'describe' THEN
            PERFORM show_sheet(room, given.sheet, ARRAY[holder.seat_id]);
        END IF;
    END LOOP;
    PERFORM enter_phase(
        room,
        CASE mode() WITHIN GROUP (ORDER BY task) WHEN 'write' THEN 'writing' WHEN 'draw' THEN 'drawing' ELSE 'describing' END,
        CASE WHEN count(seconds) = count(*) THEN max(seconds) END
    )
    FROM telephone_entries, LATERAL (
        SELECT (game.settings ->> CASE task WHEN 'draw' THEN 'draw_seconds' ELSE 'write_seconds' END)::integer
    ) AS allowed (seconds)
    WHERE room_id = room AND round = this_round;
END
$$;
