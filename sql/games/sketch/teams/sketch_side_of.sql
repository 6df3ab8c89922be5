-- Whose turn a drawing counts as: the team's in a game of teams, and otherwise the drawer's own.
CREATE FUNCTION sketch_side_of(game games, drawer integer) RETURNS integer
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN sketch_team_count(game) > 1 THEN sketch_team_of(game, drawer) ELSE drawer END
$$;
