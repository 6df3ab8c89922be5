-- What `start` would start. Between games, one that has an `estimate` says about how many minutes it would take with
-- those who are here, or null if it has no end.
CREATE FUNCTION setup_view(room rooms) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    kind text := next_kind(room);
    setup jsonb := jsonb_build_object('game', kind, 'settings', next_settings(room, kind));
    computers boolean := computers_play(room.id, kind, setup -> 'settings');
    players integer;
BEGIN
    setup := setup || jsonb_build_object('computers', computers, 'min_players', min_players(kind, setup -> 'settings'));
    IF (running_game(room.id)).room_id IS NOT NULL OR NOT has_hook(kind, 'estimate') THEN
        RETURN setup;
    END IF;
    SELECT least(
        greatest(count(*), (setup -> 'min_players')::integer),
        (game_description(kind) ->> 'max_players')::integer
    ) INTO players
    FROM seats
    WHERE room_id = room.id AND role = 'player' AND status = 'connected' AND (computers OR NOT computer);
    RETURN setup || jsonb_build_object('minutes', ceil(hook_estimate(kind, setup -> 'settings', players) / 60)::integer);
END
$$;
