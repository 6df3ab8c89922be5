-- The connected players take part, the longest-present first if the game cannot hold them all.
CREATE FUNCTION start_game(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    stored rooms;
    game games;
    needed integer;
BEGIN
    UPDATE rooms SET completed_at = NULL WHERE id = room RETURNING * INTO stored;
    PERFORM wipe_pad(room);
    DELETE FROM games WHERE room_id = room;
    INSERT INTO games (room_id, kind, settings, first_step, step, since, first_sheet, first_line, first_seat)
    VALUES (
        room, next_kind(stored), next_settings(stored, next_kind(stored)),
        stored.last_step + 1, stored.last_step, game_now(), stored.last_sheet + 1, stored.last_line + 1, stored.last_seat + 1
    )
    RETURNING * INTO game;
    PERFORM deal_in(game);
    needed := min_players(game.kind, game.settings);
    IF (SELECT count(*) FROM game_players WHERE room_id = room) < needed THEN
        PERFORM refuse('too_few', 'This game needs at least {{count}} players.', jsonb_build_object('count', needed));
    END IF;
    PERFORM hook_start(game.kind, game);
END
$$;
