-- It takes two players and, in a game of teams, two teams. Someone who has just come will join an empty one.
CREATE FUNCTION sketch_can_play(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    has_rivals boolean := sketch_team_count(game) > 1;
BEGIN
    RETURN (
        SELECT CASE WHEN has_rivals THEN count(DISTINCT team) + count(*) FILTER (WHERE team IS NULL) ELSE count(*) END >= 2
        FROM sketch_present(game)
    );
END
$$;
