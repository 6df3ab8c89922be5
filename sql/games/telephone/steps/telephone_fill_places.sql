CREATE FUNCTION telephone_fill_places(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    change record;
BEGIN
    FOR change IN
        SELECT place, takeover.seat_id AS newcomer, held.seat_id AS leaver
        FROM telephone_takeovers(game) AS takeover JOIN telephone_places AS held USING (place)
        WHERE held.room_id = game.room_id
    LOOP
        UPDATE telephone_places SET seat_id = change.newcomer WHERE room_id = game.room_id AND place = change.place;
        UPDATE telephone_games SET placed = placed || change.newcomer WHERE room_id = game.room_id;
        PERFORM tell_player(
            game.room_id, change.leaver, 'place_taken', 'While you were away, someone took over your place in the game.'
        );
    END LOOP;
END
$$;
