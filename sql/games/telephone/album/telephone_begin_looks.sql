-- A copier's five seconds with the original begin once they are there to see it.
CREATE FUNCTION telephone_begin_looks(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    copy telephone_entries;
    timer text;
BEGIN
    FOR copy IN
        SELECT * FROM telephone_open_entries(game) AS entry
        WHERE task = 'draw' AND look IS NULL AND seat_id IN (SELECT id FROM connected_players(game.room_id))
            AND (telephone_given(entry)).sheet IS NOT NULL
    LOOP
        timer := coalesce(timer, format('look %s.%s', copy.round, copy.seat_id));
        UPDATE telephone_entries SET look = timer
        WHERE (room_id, round, seat_id) = (copy.room_id, copy.round, copy.seat_id);
        PERFORM show_sheet(game.room_id, (telephone_given(copy)).sheet, ARRAY[copy.seat_id]);
        PERFORM start_timer(game.room_id, timer, 5);
    END LOOP;
END
$$;
