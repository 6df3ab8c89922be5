-- Removes someone, and bars their name and browser. Never their address: a class shares one.
-- A borrower loses the seat, which stays its lender's.
CREATE FUNCTION turn_out(seat seats, notice text, wording text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
    other seats;
BEGIN
    IF seat.computer THEN
        PERFORM dismiss_computer(seat);
        RETURN;
    END IF;
    INSERT INTO bars (room_id, id, name, browser) VALUES (room, next_door_number(room), seat.name, seat.browser);
    DELETE FROM knocks WHERE room_id = room AND browser = seat.browser;
    DELETE FROM claims WHERE room_id = room AND browser = seat.browser;
    PERFORM end_loan(seats) FROM seats
    WHERE room_id = room AND lender_browser = seat.browser AND is_person(seat)
        AND id NOT IN (seat.id, (SELECT owner_id FROM rooms WHERE id = room));
    FOR other IN SELECT * FROM other_selves(seat) LOOP
        IF is_lent(other) THEN
            PERFORM evict_borrower(other);
        ELSE
            PERFORM give_up_seat(other);
        END IF;
    END LOOP;
    IF is_lent(seat) THEN
        PERFORM evict_borrower(seat);
        PERFORM announce_seat(seat, notice, wording);
    ELSE
        PERFORM remove_seat(seat, notice, wording);
    END IF;
END
$$;
