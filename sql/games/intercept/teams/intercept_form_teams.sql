-- Whoever has not picked a side joins the smaller team, and a crowded team gives up players at random.
-- Only the connected count, so three of them play the game for three, and the absent then join the team of two.
CREATE FUNCTION intercept_form_teams(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    player integer;
    crowded text;
    alone text;
BEGIN
    FOR player IN
        SELECT id FROM connected_players(game.room_id) WHERE intercept_team_of(game, id) IS NULL ORDER BY dice()
    LOOP
        PERFORM intercept_pick_side(game, player, (
            SELECT side FROM unnest(ARRAY['a', 'b']) AS side
            ORDER BY cardinality(intercept_present(game, side)), side LIMIT 1
        ));
    END LOOP;
    LOOP
        crowded := intercept_crowded_team(game);
        EXIT WHEN crowded IS NULL;
        player := (SELECT id FROM unnest(intercept_present(game, crowded)) AS id ORDER BY dice() LIMIT 1);
        PERFORM intercept_pick_side(game, player, intercept_rival(crowded));
    END LOOP;
    alone := (SELECT side FROM unnest(ARRAY['a', 'b']) AS side WHERE cardinality(intercept_present(game, side)) = 1);
    UPDATE intercept_games SET interceptor = alone WHERE room_id = game.room_id;
    FOR player IN SELECT id FROM players(game.room_id) WHERE status <> 'connected' ORDER BY dice() LOOP
        PERFORM intercept_pick_side(game, player, coalesce(intercept_rival(alone), intercept_team_of(game, player), (
            SELECT side FROM unnest(ARRAY['a', 'b']) AS side
            ORDER BY cardinality(intercept_seats(game, side)), side LIMIT 1
        )));
        PERFORM tell_player(game.room_id, player, 'teams_formed', 'The teams were formed while you were away.');
    END LOOP;
END
$$;
