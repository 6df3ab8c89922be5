-- Spectators give hearts too, and a game takes them while it is paused and after its end.
CREATE FUNCTION command_heart(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games;
BEGIN
    SELECT * INTO game FROM games
    WHERE room_id = seat.room_id AND (message ->> 'step')::integer BETWEEN first_step AND step;
    IF NOT FOUND THEN
        PERFORM refuse('too_late', 'Too late: the game has moved on.');
    END IF;
    PERFORM give_heart(game, seat, (message ->> 'piece')::integer, coalesce((message -> 'given')::boolean, true));
END
$$;
