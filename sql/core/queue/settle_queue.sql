-- A seat that comes free goes to the queue at once, so no newcomer can take it first. A referee has seen the game's
-- secrets, and is passed over until it ends.
CREATE FUNCTION settle_queue(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    FOR seat IN SELECT * FROM queued_seats(room) LOOP
        EXIT WHEN free_seats(room, 'player') = 0;
        CONTINUE WHEN seat.id = (SELECT referee_id FROM rooms WHERE id = room) AND (running_game(room)).kind IS NOT NULL;
        PERFORM seat_from_queue(seat);
    END LOOP;
END
$$;
