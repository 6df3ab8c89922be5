-- Deletes ink for good. The sheets stay, blank and closed.
CREATE FUNCTION wipe_ink(room bigint, wiped integer[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_sheets(room);
    UPDATE sheets SET
        open = false, paused = false, late_until = NULL, count = 0, edition = edition + 1,
        bytes_left = bytes_given
    WHERE room_id = room AND id = ANY (wiped);
    DELETE FROM ink WHERE room_id = room AND sheet_id = ANY (wiped);
    PERFORM restate_sheet(room, sheet) FROM unnest(wiped) AS sheet
    WHERE sheet >= coalesce((SELECT first_sheet FROM games WHERE room_id = room), 0);
END
$$;
