CREATE FUNCTION command_skip(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games := required_game(seat.room_id);
BEGIN
    PERFORM require_game_host(seat, game);
    PERFORM require_step(game, (message -> 'step')::integer);
    PERFORM require_unpaused(game);
    PERFORM fire_timer(game, 'skip');
END
$$;
