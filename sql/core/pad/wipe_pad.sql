-- Wipes the pad but for the sheets that are kept, and gives the room its bytes back.
CREATE FUNCTION wipe_pad(room bigint, kept integer[] DEFAULT '{}') RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    wiped integer[] := ARRAY(
        SELECT id FROM sheets WHERE room_id = room AND on_pad_since IS NOT NULL AND (open OR count > 0) AND id <> ALL (kept)
    );
BEGIN
    IF wiped <> '{}' THEN
        PERFORM wipe_ink(room, wiped);
        PERFORM measure_ink(room);
    END IF;
END
$$;
