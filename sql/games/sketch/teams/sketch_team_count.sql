-- None when each plays for themselves, and one when all play together.
CREATE FUNCTION sketch_team_count(game games) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT count(*) FROM sketch_teams WHERE room_id = game.room_id);
END
$$;
