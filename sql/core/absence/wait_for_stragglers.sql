-- Enough are back to play. Devices return one by one, so the rest get 10 seconds, which covers a browser's longest retry.
CREATE FUNCTION wait_for_stragglers(game games) RETURNS games
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    resumes timestamptz := coalesce(game.resumes_at, seconds_from_now(10));
BEGIN
    IF resumes > game_now() AND EXISTS (SELECT FROM brief_absences(room)) THEN
        UPDATE games SET gives_up_at = NULL, resumes_at = resumes WHERE room_id = room RETURNING * INTO game;
    ELSE
        PERFORM renew_absences(room);
        UPDATE games SET gives_up_at = NULL, resumes_at = NULL, cut_off_at = NULL WHERE room_id = room RETURNING * INTO game;
    END IF;
    RETURN game;
END
$$;
