-- Phones sleep through a dinner, and a network fails for a while. So the host's pause, and a game whose players were
-- cut off, keep a player's place for three hours. Null if it is not kept.
CREATE FUNCTION held_until(seat seats) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF seat.status <> 'away' OR seat.walked_out THEN
        RETURN NULL;
    END IF;
    RETURN (
        SELECT greatest(CASE WHEN host_paused THEN coalesce(paused_at, game_now()) END, cut_off_at) + interval '3 hours'
        FROM games
        WHERE room_id = seat.room_id AND ending IS NULL AND is_playing(seat)
    );
END
$$;
