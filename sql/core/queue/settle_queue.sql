-- A seat that comes free goes to the queue at once, so no newcomer can take it first.
CREATE FUNCTION settle_queue(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    FOR seat IN SELECT * FROM queued_seats(room) LOOP
        EXIT WHEN free_seats(room, 'player') = 0;
        PERFORM seat_from_queue(seat);
    END LOOP;
END
$$;
