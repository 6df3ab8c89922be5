-- Waits at the door for the host. A big screen may do so at a locked one too.
CREATE FUNCTION knock(typed text, wanted_name text, wanted_role text, token bytea, asker bytea DEFAULT NULL)
RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
BEGIN
    PERFORM require_welcome(room, wanted_name, wanted_role, asker);
    PERFORM approved_name(room, wanted_name);
    DELETE FROM knocks
    WHERE room_id = room AND browser = asker AND name_key(name) IS NOT DISTINCT FROM name_key(wanted_name);
    IF EXISTS (SELECT FROM knocks WHERE room_id = room AND name_key(name) = name_key(wanted_name)) THEN
        PERFORM refuse_taken_name(room, wanted_name);
    ELSIF (SELECT count(*) FROM knocks WHERE room_id = room AND role = wanted_role)
        >= 4 * setting('max_' || wanted_role || 's')
    THEN
        PERFORM refuse('door_crowded', 'Too many are waiting to be let in. Try again in a moment.');
    END IF;
    INSERT INTO knocks (room_id, id, name, role, token_hash, browser, lapses_at, has_rude_name)
    VALUES (
        room, next_door_number(room), wanted_name, wanted_role, token, asker, request_lapses_at(),
        (SELECT is_filtered(rooms) AND is_rude(wanted_name, language) FROM rooms WHERE id = room)
    );
    PERFORM settle(room);
    RETURN (SELECT jsonb_build_object('code', code) FROM rooms WHERE id = room);
END
$$;
