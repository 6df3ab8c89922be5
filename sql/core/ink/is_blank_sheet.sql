-- Whether no colour is left on a sheet. Lines that were rubbed out with the eraser still count as drawn.
-- The last stroke nearly always tells, so the ink is read from its end, and only as far back as it takes.
CREATE FUNCTION is_blank_sheet(room bigint, sheet integer) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    stored integer := (SELECT count FROM sheets WHERE room_id = room AND id = sheet);
    first integer := stored;
    actions text[];
    verdict text;
BEGIN
    WHILE first > 0 AND verdict IS NULL LOOP
        first := stored - greatest(32, 4 * (stored - first));
        SELECT actions_in(string_agg(chunk, '' ORDER BY index)) INTO actions
        FROM ink WHERE room_id = room AND sheet_id = sheet AND index >= first;
        verdict := CASE WHEN actions IS NULL THEN 'colour' ELSE last_telling_action(actions) END;
    END LOOP;
    RETURN verdict IS DISTINCT FROM 'colour';
END
$$;
