CREATE FUNCTION require_game_host(seat seats, game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT is_game_host(seat, game) THEN
        PERFORM refuse('not_host', 'Only the host can do that.');
    END IF;
END
$$;
