CREATE FUNCTION intercept_state(game games) RETURNS intercept_games
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state intercept_games;
BEGIN
    SELECT * INTO state FROM intercept_games WHERE room_id = game.room_id;
    RETURN state;
END
$$;
