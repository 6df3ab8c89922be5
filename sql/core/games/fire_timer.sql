-- `settle` is the core's own timer, which only has the room looked at again.
CREATE FUNCTION fire_timer(game games, timer text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM stop_timer(game.room_id, timer);
    IF timer = 'settle' THEN
        RETURN;
    END IF;
    PERFORM log_event(game.room_id, 'deadline', NULL, jsonb_build_object('timer', timer, 'step', game.step));
    PERFORM hook_on_deadline(game.kind, game, timer);
END
$$;
