-- Someone has it right, and so has every connected guesser or one of their team.
CREATE FUNCTION sketch_is_solved(game games, turn sketch_rounds) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    guessed integer[] := sketch_guessed(turn);
    teams_right integer[] := sketch_teams_right(turn);
BEGIN
    RETURN guessed <> '{}' AND NOT EXISTS (
        SELECT FROM sketch_present(game) WHERE seat_id <> ALL (guessed || turn.drawer_id) AND team <> ALL (teams_right)
    );
END
$$;
