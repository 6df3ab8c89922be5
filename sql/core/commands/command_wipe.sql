-- Takes down pieces, named by their ids or by their sheets. A sheet that is no piece, such as a doodle, loses its ink.
CREATE FUNCTION command_wipe(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
    wiped integer[] := ARRAY(SELECT DISTINCT sheet::integer FROM jsonb_array_elements(message -> 'sheets') AS sheet);
    named integer[] := ARRAY(SELECT DISTINCT piece::integer FROM jsonb_array_elements(message -> 'pieces') AS piece);
BEGIN
    PERFORM require_appointed_host(seat);
    IF cardinality(wiped || named) = 0 OR cardinality(wiped || named)
        > (SELECT count(*) FROM sheets WHERE room_id = room AND id = ANY (wiped))
            + (SELECT count(*) FROM pieces WHERE room_id = room AND id = ANY (named))
    THEN
        PERFORM refuse('no_sheet', 'This game has no such drawing.');
    END IF;
    PERFORM wipe_ink(room, ARRAY(SELECT unnest(wiped) EXCEPT SELECT sheet_id FROM pieces WHERE room_id = room));
    PERFORM take_down(room, named || ARRAY(SELECT id FROM pieces WHERE room_id = room AND sheet_id = ANY (wiped)));
    IF wiped = '{}' AND (piece_by_id(room, named[1])).sheet_id IS NULL THEN
        PERFORM announce(room, 'taken_down', 'The host took down something that was written.');
    ELSE
        PERFORM announce(room, 'wiped', 'The host wiped a drawing.');
    END IF;
END
$$;
