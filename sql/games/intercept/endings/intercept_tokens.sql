CREATE FUNCTION intercept_tokens(game games, side text, OUT interceptions integer, OUT miscommunications integer)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    SELECT
        count(*) FILTER (WHERE team <> side AND intercept_is_intercepted(turn)),
        count(*) FILTER (WHERE team = side AND intercept_is_missed(turn))
    INTO interceptions, miscommunications
    FROM intercept_turns AS turn
    WHERE room_id = game.room_id;
END
$$;
