-- Brings the names that are here already in line with options that have just been turned on.
CREATE FUNCTION deal_names(before rooms, room rooms) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    FOR seat IN
        SELECT * FROM seats
        WHERE room_id = room.id AND role <> 'screen' AND status <> 'removed' AND CASE
            WHEN room.dealt_names AND NOT before.dealt_names AND id NOT IN (room.host_id, room.owner_id) THEN true
            WHEN is_filtered(room) AND NOT is_filtered(before) THEN NOT named_by_host AND is_rude(name, room.language)
        END
        ORDER BY id
    LOOP
        PERFORM impose_name(seat, dealt_name(room));
    END LOOP;
END
$$;
