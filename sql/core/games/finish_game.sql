-- The summary keeps the game after its tables are gone.
CREATE FUNCTION finish_game(game games, how text DEFAULT 'played') RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    stored rooms;
BEGIN
    PERFORM hook_on_finish(game.kind, running_game(room), how);
    DELETE FROM tasks WHERE room_id = room;
    PERFORM close_sheets(room);
    DELETE FROM timers WHERE room_id = room;
    UPDATE rooms SET last_step = last_step + 1, completed_at = CASE WHEN how = 'played' THEN wall_now() END
    WHERE id = room
    RETURNING * INTO stored;
    UPDATE games SET
        phase = 'finished', step = stored.last_step, since = game_now(), ending = how, summary = gen_random_uuid(),
        host_paused = false, gives_up_at = NULL, paused_at = NULL
    WHERE room_id = room
    RETURNING * INTO game;
    PERFORM store_summary(game, stored.last_sheet);
    PERFORM rerank(room, game.summary);
    PERFORM charge_room(room, row_bytes() + pg_column_size(summaries.*)) FROM summaries WHERE key = game.summary;
    PERFORM measure_ink(room);
END
$$;
