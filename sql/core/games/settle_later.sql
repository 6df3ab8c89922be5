-- Settling costs as much as the room is large. So a crowd's `mass_moves`, which everyone makes at once, share one settling
-- and one new view, a moment later. Returns whether this command is one of those.
CREATE FUNCTION settle_later(room bigint, message jsonb) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    moment CONSTANT double precision := 0.25;
BEGIN
    IF message ->> 'type' <> 'move' THEN
        RETURN false;
    END IF;
    UPDATE rooms SET version = version + 1, due_at = least(due_at, seconds_from_now(moment))
    WHERE id = room AND last_seat > 50 AND EXISTS (
        SELECT FROM games JOIN game_kinds USING (kind)
        WHERE room_id = room AND step = (message ->> 'step')::integer AND description -> 'mass_moves' ? (message ->> 'move')
    );
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    PERFORM start_timer(room, 'settle', moment);
    RETURN true;
END
$$;
