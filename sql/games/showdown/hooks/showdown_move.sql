CREATE FUNCTION showdown_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF move ->> 'move' = 'pick' THEN
        PERFORM showdown_pick(game, seat, (move ->> 'piece')::integer);
    ELSE
        PERFORM work_on_task(game, seat, move);
    END IF;
END
$$;
