CREATE FUNCTION exquisite_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE sql AS $$
    SELECT work_on_task(game, seat, move)
$$;
