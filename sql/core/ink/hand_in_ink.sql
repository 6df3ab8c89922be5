-- Stores the end of a drawing that a deadline, a skip or a lost socket kept from arriving. A closed sheet takes one such
-- batch. Chunks that it holds already are passed over.
CREATE FUNCTION hand_in_ink(typed text, token bytea, wanted bigint, first bigint, chunks bytea[]) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint;
    sheet sheets;
    rest bytea[];
    bytes bigint;
BEGIN
    -- Most callers only make sure that their last chunk is there, which needs no lock.
    IF (sheet_to_hand_in(typed, token, wanted)).count >= first + cardinality(chunks) THEN
        RETURN;
    END IF;
    room := lock_room(find_room(typed));
    PERFORM lock_sheets(room);
    sheet := sheet_to_hand_in(typed, token, wanted);
    rest := chunks[sheet.count - first + 1:];
    bytes := (SELECT sum(length(chunk)) FROM unnest(rest) AS chunk);
    IF first > sheet.count THEN
        PERFORM refuse('bad_ink', 'That is not valid ink: {{problem}}.', jsonb_build_object(
            'problem', 'earlier chunks are missing', 'count', sheet.count
        ));
    ELSIF rest = '{}' THEN
        RETURN;
    ELSIF bytes > sheet.bytes_left OR sheet.count + cardinality(rest) > most_chunks() THEN
        PERFORM refuse('sheet_full', 'The sheet holds as much ink as it can.');
    END IF;
    INSERT INTO ink (room_id, sheet_id, index, chunk)
    SELECT room, sheet.id, sheet.count + place - 1, chunk FROM unnest(rest) WITH ORDINALITY AS sent (chunk, place);
    UPDATE sheets SET
        count = count + cardinality(rest), bytes_left = bytes_left - bytes, late_until = NULL, edition = edition + 1
    WHERE room_id = room AND id = sheet.id;
    PERFORM note_late_ink(room, sheet.id);
    DELETE FROM kept_galleries WHERE room_id = room;
    PERFORM restate_sheet(room, sheet.id);
    PERFORM publish(room);
END
$$;
