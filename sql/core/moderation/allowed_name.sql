-- What the room's options make of a name. Where names are dealt, only the host picks one.
CREATE FUNCTION allowed_name(room_id bigint, wanted text, is_new boolean, by_host boolean) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    room rooms;
BEGIN
    SELECT * INTO room FROM rooms WHERE id = room_id;
    IF is_filtered(room) AND is_rude(wanted, room.language) THEN
        PERFORM refuse('rude_name', 'This room does not allow that name. Pick another.');
    ELSIF by_host OR NOT room.dealt_names THEN
        RETURN wanted;
    ELSIF NOT is_new THEN
        PERFORM refuse('names_dealt', 'Names are dealt in this room.');
    END IF;
    RETURN dealt_name(room);
END
$$;
