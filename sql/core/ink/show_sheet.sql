-- Replaces a sheet's audience. Null is everyone, which also puts it in the summary.
CREATE FUNCTION show_sheet(room bigint, sheet integer, seen_by integer[] DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT open FROM sheets WHERE room_id = room AND id = sheet) THEN
        PERFORM lock_sheets(room);
        -- Ink must stop reaching those who lose it now, and not when their next view comes.
        PERFORM restate_sheet(room, sheet) FROM sheets
        WHERE room_id = room AND id = sheet AND seen_by IS NOT NULL AND NOT coalesce(audience <@ seen_by, false);
    END IF;
    UPDATE sheets SET audience = seen_by WHERE room_id = room AND id = sheet;
END
$$;
