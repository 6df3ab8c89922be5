-- How often each team with someone connected has had the pen, and how often it still will; null while that is open.
-- Whatever their sizes and whatever the length, all teams end on the same number of turns.
CREATE FUNCTION sketch_team_turns(game games) RETURNS TABLE (side integer, taken bigint, owed bigint)
LANGUAGE sql STABLE AS $$
    WITH teams AS (
        SELECT present.team, count(*) AS size, (
            SELECT count(*) FROM sketch_rounds JOIN sketch_members AS member USING (room_id)
            WHERE room_id = game.room_id AND member.seat_id = drawer_id AND member.team = present.team
        ) AS taken
        FROM sketch_present(game) AS present
        GROUP BY present.team
    ), quota AS (
        SELECT max(taken) AS most_taken, CASE game.settings ->> 'length'
            WHEN 'turns' THEN (game.settings ->> 'turns_each')::integer * max(size)
            WHEN 'rounds' THEN ceil((game.settings -> 'rounds')::numeric / sketch_team_count(game))::bigint
            WHEN 'minutes' THEN CASE WHEN sketch_ends_at(game) IS NULL THEN 0 END
        END AS turns
        FROM teams
    )
    SELECT team, taken, CASE WHEN turns IS NOT NULL THEN greatest(turns, most_taken) - taken END FROM teams, quota
$$;
