-- A team's connected seats.
CREATE FUNCTION intercept_present(game games, side text) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT seat_id
        FROM intercept_members AS member
        WHERE room_id = game.room_id AND team = side
            AND (SELECT status FROM seats WHERE room_id = game.room_id AND id = member.seat_id) = 'connected'
        ORDER BY seat_id
    );
END
$$;
