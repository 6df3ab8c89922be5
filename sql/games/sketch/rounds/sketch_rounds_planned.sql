-- How many rounds the game will have had, if nobody comes or goes. Null with no end, and while its minutes run.
-- No side draws twice running, so one that is far behind gets only the turns that fit between the others'.
CREATE FUNCTION sketch_rounds_planned(game games, latest sketch_rounds) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
DECLARE
    played integer := coalesce(latest.number, 0);
    last_side integer := sketch_side_of(game, latest.drawer_id);
BEGIN
    IF sketch_team_count(game) <= 1 AND game.settings ->> 'length' = 'rounds' THEN
        RETURN (game.settings -> 'rounds')::integer;
    ELSIF sketch_team_count(game) <= 1 AND game.settings ->> 'length' = 'minutes' THEN
        RETURN CASE WHEN sketch_ends_at(game) IS NULL THEN played END;
    END IF;
    RETURN played + (
        SELECT sum(least(owed, total - owed + (side IS DISTINCT FROM last_side)::integer))
        FROM (SELECT side, owed, sum(owed) OVER () AS total FROM sketch_turns(game)) AS sides
    );
END
$$;
