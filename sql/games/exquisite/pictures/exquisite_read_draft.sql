-- An artist may have their own `picture` and `ink`, and the `peep` of the part above. Null if nothing is there.
-- Where that part is on a sheet, `ink_above` is for the worker to cut the peep from, and must go no further.
CREATE FUNCTION exquisite_read_draft(typed text, token bytea, at_step integer, wanted text) RETURNS bytea
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    held pieces := exquisite_part_by_token(find_room(typed), token, at_step);
    asked pieces := CASE
        WHEN wanted IN ('peep', 'ink_above') THEN exquisite_part_above(running_game(held.room_id), held) ELSE held
    END;
BEGIN
    IF NOT asked.uploaded AND wanted IN ('ink', 'ink_above') THEN
        RETURN nullif(joined_ink(held.room_id, asked.sheet_id), '');
    END IF;
    RETURN (
        SELECT CASE wanted WHEN 'picture' THEN png WHEN 'ink' THEN ink WHEN 'peep' THEN peep END
        FROM uploads
        WHERE room_id = held.room_id AND piece = asked.id
    );
END
$$;
