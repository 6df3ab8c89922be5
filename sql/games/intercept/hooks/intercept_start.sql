-- Picking sides is also when newcomers read the example, so it gets three minutes in any game with a limit.
CREATE FUNCTION intercept_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO intercept_games (room_id) VALUES (game.room_id);
    PERFORM enter_phase(game.room_id, 'teams', CASE WHEN intercept_seconds(game) IS NOT NULL THEN 180 END);
END
$$;
