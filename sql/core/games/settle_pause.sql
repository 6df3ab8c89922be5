-- Stops or restarts the game's clock. On resuming, every timer has the time that it had.
CREATE FUNCTION settle_pause(game games) RETURNS games
LANGUAGE plpgsql AS $$
DECLARE
    stops boolean;
    rested interval;
BEGIN
    IF NOT can_play(game) THEN
        game := wait_for_players(game);
    ELSIF is_short_handed(game) THEN
        game := wait_for_stragglers(game);
    END IF;
    stops := game.host_paused OR is_short_handed(game);
    IF stops = (game.paused_at IS NOT NULL) THEN
        RETURN game;
    ELSIF stops THEN
        UPDATE games SET paused_at = game_now() WHERE room_id = game.room_id RETURNING * INTO game;
    ELSE
        rested := make_interval(secs => extract(epoch FROM game_now() - game.paused_at));
        UPDATE timers SET due_at = due_at + rested WHERE room_id = game.room_id;
        UPDATE games SET paused_at = NULL, since = since + rested WHERE room_id = game.room_id RETURNING * INTO game;
    END IF;
    PERFORM pause_sheets(game.room_id, stops);
    RETURN game;
END
$$;
