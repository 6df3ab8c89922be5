CREATE FUNCTION resume_game(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM renew_absences(room) FROM games WHERE room_id = room AND host_paused;
    UPDATE games SET host_paused = false WHERE room_id = room;
END
$$;
