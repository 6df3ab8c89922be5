-- A move counts only at the step at which it was made, unless the game says that it lasts and judges its step itself.
-- Moves are the players', but for those that the game keeps for the host, who may be watching, or opens to all.
CREATE FUNCTION command_move(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games := required_game(seat.room_id);
    made_at integer := (message ->> 'step')::integer;
    lasts boolean := coalesce(game_description(game.kind) -> 'lasting_moves' ? (message ->> 'move'), false);
BEGIN
    IF game_description(game.kind) -> 'host_moves' ? (message ->> 'move') THEN
        PERFORM require_host(seat);
    ELSIF NOT is_playing(seat) AND NOT coalesce(game_description(game.kind) -> 'open_moves' ? (message ->> 'move'), false) THEN
        PERFORM refuse('not_playing', 'You are watching this game.');
    END IF;
    IF NOT (lasts AND made_at BETWEEN game.first_step AND game.step) THEN
        PERFORM require_step(game, made_at);
    END IF;
    PERFORM require_fit(game.kind, message);
    PERFORM require_unpaused(game);
    PERFORM filter_texts(seat.room_id, message - '{id, type, move, kinds}'::text[]);
    PERFORM hook_move(game.kind, game, seat.id, message);
END
$$;
