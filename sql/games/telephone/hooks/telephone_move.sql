CREATE FUNCTION telephone_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF move ->> 'move' = 'heart' THEN
        PERFORM give_heart(game, seat, (move -> 'piece')::integer, coalesce((move -> 'given')::boolean, true));
    ELSIF move ->> 'move' IN ('hold', 'next') THEN
        PERFORM telephone_direct(game, move);
    ELSE
        PERFORM telephone_work(game, seat, move);
    END IF;
END
$$;
