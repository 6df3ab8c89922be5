CREATE FUNCTION intercept_seats(game games, side text) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT seat_id FROM intercept_members WHERE room_id = game.room_id AND team = side ORDER BY seat_id);
END
$$;
