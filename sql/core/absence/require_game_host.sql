CREATE FUNCTION require_game_host(seat seats, game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_appointed_host(seat) WHERE NOT is_game_host(seat, game);
END
$$;
