-- A game that cannot be played waits for the grace period, or for as long as it keeps anyone's place.
CREATE FUNCTION wait_for_players(game games) RETURNS games
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    gives_up timestamptz;
BEGIN
    IF game.cut_off_at IS NULL AND NOT game.host_paused AND is_cut_off(room) THEN
        UPDATE games SET cut_off_at = game_now() WHERE room_id = room RETURNING * INTO game;
    END IF;
    gives_up := coalesce(
        (SELECT max(held_until(seats)) FROM seats WHERE room_id = room),
        least(game.gives_up_at, seconds_from_now(setting('grace_seconds')))
    );
    IF gives_up IS DISTINCT FROM game.gives_up_at THEN
        UPDATE games SET gives_up_at = gives_up, resumes_at = NULL WHERE room_id = room RETURNING * INTO game;
    END IF;
    RETURN game;
END
$$;
