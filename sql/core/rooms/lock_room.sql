-- Every change to a room begins here, so it sees the room as it is after any deadline that has passed.
-- Call it in a statement of its own: a STABLE function in the same one would read the room as it was before the lock.
CREATE FUNCTION lock_room(room bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    due timestamptz;
BEGIN
    SELECT due_at INTO due FROM rooms WHERE id = room FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        PERFORM refuse('no_room', 'This room has been deleted.');
    END IF;
    IF due <= game_now() THEN
        PERFORM apply_due(room);
    END IF;
    RETURN room;
END
$$;
