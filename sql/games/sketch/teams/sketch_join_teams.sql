-- Whoever has no team goes where the host's line-up puts them, or else where the fewest are connected.
-- A team's score is each member's score, so a late joiner starts level with the rest of it.
CREATE FUNCTION sketch_join_teams(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    teams integer := sketch_team_count(game);
    newcomer record;
    joined sketch_teams;
BEGIN
    IF teams = 0 THEN
        RETURN;
    END IF;
    FOR newcomer IN
        SELECT player.id, (
            SELECT min(wanted.team) FROM jsonb_to_recordset(game.settings -> 'lineup') AS wanted (seat integer, team integer)
            WHERE wanted.seat = player.id AND wanted.team <= teams
        ) AS team
        FROM players(game.room_id) AS player
        WHERE player.id NOT IN (SELECT seat_id FROM sketch_members WHERE room_id = game.room_id)
        ORDER BY team NULLS LAST, dice()
    LOOP
        SELECT * INTO joined FROM sketch_teams AS candidate
        WHERE room_id = game.room_id
        ORDER BY
            candidate.team IS DISTINCT FROM newcomer.team,
            (SELECT count(*) FROM sketch_present(game) AS present WHERE present.team = candidate.team),
            score,
            dice()
        LIMIT 1;
        INSERT INTO sketch_members (room_id, seat_id, team) VALUES (game.room_id, newcomer.id, joined.team);
        PERFORM add_score(game.room_id, newcomer.id, joined.score);
    END LOOP;
END
$$;
