-- No side leaves it to the shuffle.
CREATE FUNCTION intercept_pick_side(game games, seat integer, side text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM intercept_members WHERE room_id = game.room_id AND seat_id = seat;
    IF side IS NOT NULL THEN
        INSERT INTO intercept_members (room_id, seat_id, team) VALUES (game.room_id, seat, side);
    END IF;
END
$$;
