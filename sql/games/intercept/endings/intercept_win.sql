CREATE FUNCTION intercept_win(game games, winning text[], reason text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE intercept_games SET winners = winning, won_by = reason WHERE room_id = game.room_id;
    PERFORM finish_game(game);
END
$$;
