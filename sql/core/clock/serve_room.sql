-- Applies what is due in one room, waiting for its lock as `tick` does not. A command that comes too late applies the
-- deadline, and its refusal undoes that. A crowd's would do so over and over, and keep the lock from `tick` meanwhile.
CREATE FUNCTION serve_room(room bigint) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF EXISTS (SELECT FROM rooms WHERE id = room AND due_at <= game_now()) THEN
        PERFORM lock_room(room);
    END IF;
END
$$;
