-- Applies all that is due in a locked room. Seats go first, so that a game pauses before it times anyone out.
CREATE FUNCTION apply_due(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    only_play boolean := (seats_deadline(room) <= game_now()) IS NOT TRUE;
    game games;
    timer text;
BEGIN
    PERFORM expire_seat(seats) FROM seats WHERE NOT only_play AND room_id = room AND seat_deadline(seats) <= game_now();
    -- A pause uses up none of the time that anyone is waited for.
    UPDATE game_players SET awaited_until = NULL
    WHERE room_id = room AND awaited_until <= (SELECT coalesce(paused_at, game_now()) FROM games WHERE room_id = room);
    PERFORM settle_seats(room) WHERE NOT only_play;
    -- The bound keeps a timer that sets itself again at once from holding the room for ever.
    FOR attempt IN 1..100 LOOP
        PERFORM settle_game(room);
        game := running_game(room);
        EXIT WHEN game.room_id IS NULL OR game.paused_at IS NOT NULL;
        SELECT name INTO timer FROM timers WHERE room_id = room AND due_at <= game_now() ORDER BY due_at, name LIMIT 1;
        EXIT WHEN NOT FOUND;
        PERFORM fire_timer(game, timer);
    END LOOP;
    PERFORM publish(room, only_play);
END
$$;
