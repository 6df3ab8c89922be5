-- An artist may have their own `picture` and `ink`, and the `peep` of the part above. Null if nothing is there.
-- Where that part is on a sheet, `ink_above` is for the worker to cut the peep from, and must go no further.
CREATE FUNCTION exquisite_read_draft(typed text, token bytea, at_step integer, wanted text) RETURNS bytea
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    held exquisite_parts := exquisite_part_by_token(find_room(typed), token, at_step);
    game games := running_game(held.room_id);
    asked exquisite_parts := CASE WHEN wanted IN ('peep', 'ink_above') THEN exquisite_part_above(held) ELSE held END;
    paper sheets := exquisite_paper(game, asked);
BEGIN
    IF paper.count > 0 AND wanted IN ('ink', 'ink_above') THEN
        RETURN joined_ink(game.room_id, paper.id);
    END IF;
    RETURN (
        SELECT CASE wanted WHEN 'picture' THEN png WHEN 'ink' THEN ink WHEN 'peep' THEN peep END
        FROM exquisite_uploads(game, asked.figure)
        WHERE part = asked.part
    );
END
$$;
