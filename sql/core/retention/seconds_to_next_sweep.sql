-- How long a worker may sleep before a room can be due for deletion, even one that is made or left in the meantime.
-- A day at most, since a sweep also shows that its release is in use.
CREATE FUNCTION seconds_to_next_sweep() RETURNS double precision
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    abandoned interval := period('keep_abandoned_seconds');
    completed interval := period('keep_completed_seconds');
    soonest timestamptz := wall_now() + least(abandoned, completed, interval '24 hours');
    room rooms;
BEGIN
    FOR room IN SELECT * FROM rooms WHERE completed_at IS NULL ORDER BY acted_at LOOP
        EXIT WHEN room.acted_at + abandoned >= soonest;
        soonest := least(soonest, expires_if_left(room));
    END LOOP;
    FOR room IN SELECT * FROM rooms WHERE completed_at IS NOT NULL ORDER BY completed_at LOOP
        EXIT WHEN room.completed_at + completed >= soonest;
        soonest := least(soonest, expires_if_left(room));
    END LOOP;
    RETURN (SELECT extract(epoch FROM greatest(soonest, due_at) - wall_now()) FROM sweeps);
END
$$;
