CREATE FUNCTION showdown_start(game games) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO showdown_games (room_id) VALUES (game.room_id);
    SELECT showdown_next_round(game);
$$;
