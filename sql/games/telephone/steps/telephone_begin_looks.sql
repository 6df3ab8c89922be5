-- A copier's five seconds with the original begin once they are there to see it.
CREATE FUNCTION telephone_begin_looks(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    copier record;
    timer text;
BEGIN
    FOR copier IN
        SELECT seat_id, place, original.sheet_id
        FROM (SELECT seat_id FROM telephone_places WHERE room_id = room AND look IS NULL OFFSET 0) AS waiting,
            piece_in_hand(room, seat_id) AS copy, LATERAL (SELECT sheet_id FROM piece_by_id(room, copy.follows)) AS original
        WHERE copy.sheet_id IS NOT NULL AND original.sheet_id IS NOT NULL
            AND seat_id IN (SELECT id FROM connected_players(room))
    LOOP
        timer := coalesce(timer, format('look %s.%s', copier.place, copier.seat_id));
        UPDATE telephone_places SET look = timer WHERE room_id = room AND seat_id = copier.seat_id;
        PERFORM show_sheet(room, copier.sheet_id, ARRAY[copier.seat_id]);
        PERFORM start_timer(room, timer, 5);
    END LOOP;
END
$$;
