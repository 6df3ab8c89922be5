-- What a right guess earns. Timed, it is worth 50 plus 450 times the share of time left.
-- Each for themselves: the drawer earns half of the first right guess, and 25 for each later one.
-- In teams: only a team's first counts, so size earns nothing, and the drawer doubles their own team's, so drawing well
-- always pays. A drawer with no teammate to guess earns that double from the first right guess of all.
CREATE FUNCTION sketch_points(game games, turn sketch_rounds, seat integer, OUT for_guesser integer, OUT for_drawer integer)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    timed boolean := game.settings ->> 'scoring' = 'timed';
    is_first boolean := sketch_guessed(turn) = '{}';
    side integer := sketch_team_of(game, seat);
    home integer := sketch_team_of(game, turn.drawer_id);
BEGIN
    for_guesser := CASE
        WHEN side = ANY (sketch_teams_right(turn)) OR (side = home AND turn.drawer_points > 0) THEN 0
        WHEN timed THEN 50 + round(450 * least(1, seconds_left(game) / (game.settings -> 'seconds')::integer))
        ELSE 1
    END;
    for_drawer := CASE
        WHEN side IS NULL THEN CASE WHEN NOT timed THEN 1 WHEN is_first THEN for_guesser / 2 ELSE 25 END
        WHEN sketch_team_count(game) = 1 THEN 0
        WHEN side = home THEN for_guesser
        WHEN is_first AND NOT EXISTS (SELECT FROM sketch_present(game) WHERE team = home AND seat_id <> turn.drawer_id)
            THEN 2 * for_guesser
        ELSE 0
    END;
END
$$;
