-- Each proposal that was right: whether of its own team's code, the first in its team, and what the team went with.
CREATE FUNCTION intercept_right_proposals(game games)
RETURNS TABLE (seat_id integer, is_own boolean, is_first boolean, is_followed boolean)
LANGUAGE sql STABLE AS $$
    SELECT seat, side = team, row_number() OVER (PARTITION BY round, team, side ORDER BY position) = 1,
        code IS NOT DISTINCT FROM CASE WHEN side = team THEN own_guess ELSE rival_guess END
    FROM intercept_turns, unnest(right_proposers) WITH ORDINALITY AS proposed (seat, position),
        intercept_team_of(game, seat) AS side
    WHERE room_id = game.room_id
$$;
