-- A screen has no name. `is_sharing` says that the newcomer plays on a device that is passed round.
CREATE FUNCTION join_room(
    typed text, seat_name text, seat_role text, token bytea, asker bytea DEFAULT NULL, is_sharing boolean DEFAULT false
) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
    seat seats;
BEGIN
    PERFORM require_welcome(room, seat_name, seat_role, asker);
    IF (SELECT locked FROM rooms WHERE id = room) THEN
        PERFORM refuse('room_locked', 'The host has locked this room.');
    ELSIF (SELECT host_admits FROM rooms WHERE id = room) THEN
        PERFORM refuse('knock_first', 'The host lets people into this room. Ask to be let in.');
    END IF;
    seat := add_seat(room, seat_name, seat_role, token, asker);
    UPDATE seats SET shares_device = true WHERE room_id = room AND id = seat.id AND is_sharing;
    RETURN ticket(seat);
END
$$;
