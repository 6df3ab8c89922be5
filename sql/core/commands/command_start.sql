CREATE FUNCTION command_start(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_starter(seat);
    PERFORM require_no_game(seat.room_id);
    PERFORM require_show_over(seat);
    PERFORM change_setup(seat, message);
    PERFORM start_game(seat.room_id);
END
$$;
