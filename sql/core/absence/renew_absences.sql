-- When a pause ends, those whom it waited for are treated as if they had only just dropped out.
CREATE FUNCTION renew_absences(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    FOR seat IN
        UPDATE seats SET due_at = seconds_from_now(setting('grace_seconds'))
        WHERE room_id = room AND (held_until(seats) IS NOT NULL OR id IN (SELECT seat_id FROM brief_absences(room)))
        RETURNING *
    LOOP
        PERFORM await_player(seat);
    END LOOP;
END
$$;
