-- Who may start a game, or put a finished one away.
CREATE FUNCTION require_starter(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT host_starts FROM rooms WHERE id = seat.room_id) THEN
        PERFORM require_host(seat);
    END IF;
    PERFORM require_player_or_host(seat);
END
$$;
