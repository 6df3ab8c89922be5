-- A copier is handed the original once they are there to see it. They have 20 seconds to get it on screen.
CREATE FUNCTION telephone_begin_looks(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    copier record;
BEGIN
    FOR copier IN
        SELECT seat_id, original.sheet_id
        FROM (SELECT seat_id FROM telephone_places WHERE room_id = room AND look IS NULL OFFSET 0) AS waiting,
            piece_in_hand(room, seat_id) AS copy, LATERAL (SELECT sheet_id FROM piece_by_id(room, copy.follows)) AS original
        WHERE original.sheet_id IS NOT NULL AND seat_id IN (SELECT id FROM connected_players(room))
    LOOP
        PERFORM show_sheet(room, copier.sheet_id, ARRAY[copier.seat_id]);
        PERFORM telephone_time_look(game, copier.seat_id, 20);
    END LOOP;
END
$$;
