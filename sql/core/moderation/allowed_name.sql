-- What the room's options make of a name. Where names are dealt, only the host picks one. The filter does not
-- overrule the host, who may give any name, or let it in at the door.
CREATE FUNCTION allowed_name(room_id bigint, wanted text, is_new boolean, by_host boolean) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    room rooms;
BEGIN
    SELECT * INTO room FROM rooms WHERE id = room_id;
    IF is_filtered(room) AND NOT by_host AND NOT (is_new AND room.host_admits) AND is_rude(wanted, room.language) THEN
        PERFORM refuse('rude_name', 'This room does not allow that name. Pick another, and ask the host to change it.');
    ELSIF by_host OR NOT room.dealt_names THEN
        RETURN wanted;
    ELSIF NOT is_new THEN
        PERFORM refuse('names_dealt', 'Names are dealt in this room.');
    END IF;
    RETURN dealt_name(room);
END
$$;
