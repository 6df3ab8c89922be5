CREATE FUNCTION intercept_referee_view(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('teams', jsonb_object_agg(
        side, intercept_team_view(game, intercept_turn(game), side) || jsonb_strip_nulls(jsonb_build_object(
            'keywords', (SELECT keywords FROM intercept_teams WHERE room_id = game.room_id AND team = side)
        ))
    ))
    FROM unnest(ARRAY['a', 'b']) AS side
$$;
