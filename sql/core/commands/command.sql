-- Applies a socket's command once, and returns the fields of its `done`.
CREATE FUNCTION command(room bigint, connection bigint, message jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM lock_room(room);
    RETURN apply_command((SELECT rooms FROM rooms WHERE id = room), connection, message);
END
$$;
