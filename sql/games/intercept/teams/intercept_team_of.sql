CREATE FUNCTION intercept_team_of(game games, seat integer) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT team FROM intercept_members WHERE room_id = game.room_id AND seat_id = seat);
END
$$;
