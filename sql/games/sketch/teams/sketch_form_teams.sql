CREATE FUNCTION sketch_form_teams(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF game.settings ->> 'sides' = 'together' THEN
        INSERT INTO sketch_teams (room_id, team, to_beat) VALUES (game.room_id, 1, sketch_best_score(game));
    ELSIF game.settings ->> 'sides' = 'teams' THEN
        INSERT INTO sketch_teams (room_id, team)
        SELECT game.room_id, generate_series(1, (game.settings -> 'teams')::integer);
    END IF;
    PERFORM sketch_join_teams(game);
    IF (SELECT count(DISTINCT team) FROM sketch_present(game)) < sketch_team_count(game) THEN
        PERFORM refuse('empty_team', 'A team would have nobody in it. Play with fewer teams, or move someone.');
    END IF;
END
$$;
