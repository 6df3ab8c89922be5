-- Null when each plays for themselves.
CREATE FUNCTION sketch_team_of(game games, seat integer) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT team FROM sketch_members WHERE room_id = game.room_id AND seat_id = seat);
END
$$;
