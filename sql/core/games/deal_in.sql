-- Someone who comes from the queue joins a running game at its next step: as a spectator they may have learnt this one's secret.
-- A game that cannot go on would never reach that step, and takes them at once.
CREATE FUNCTION deal_in(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO game_players (room_id, seat_id)
    SELECT room_id, id FROM seats
    WHERE room_id = game.room_id AND role = 'player' AND status = 'connected'
        AND id NOT IN (SELECT seat_id FROM game_players WHERE room_id = game.room_id)
        AND (game.step < game.first_step OR seated_at_step IS DISTINCT FROM game.step OR (SELECT NOT can_play(game)))
        AND (NOT computer OR computers_play(game.room_id, game.kind, game.settings))
    ORDER BY present_since, id
    LIMIT (game_description(game.kind) ->> 'max_players')::integer
        - (SELECT count(*) FROM game_players WHERE room_id = game.room_id);
    -- The room shows who plays, so this is more than play.
    IF FOUND THEN
        UPDATE rooms SET room_version = version + 1 WHERE id = game.room_id;
    END IF;
END
$$;
