CREATE FUNCTION command_end(seat seats, _message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_game_host(seat, running_game(seat.room_id));
    PERFORM finish_game(required_game(seat.room_id), 'host');
END
$$;
