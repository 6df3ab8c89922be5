CREATE FUNCTION next_deadline(room bigint) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN least(
        seats_deadline(room),
        (SELECT min(until) FROM brief_absences(room), games WHERE room_id = room AND paused_at IS NULL),
        (SELECT least(gives_up_at, resumes_at) FROM games WHERE room_id = room AND ending IS NULL),
        (SELECT min(due_at) FROM timers JOIN games USING (room_id) WHERE room_id = room AND paused_at IS NULL)
    );
END
$$;
