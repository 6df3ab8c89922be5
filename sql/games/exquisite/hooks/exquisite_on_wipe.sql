-- An upload goes with its artist, or with the sheet that it replaced, and any stitched figure may show what was wiped.
-- A part of this step is drawn afresh: by its artist, or by a stand-in if they are gone.
CREATE FUNCTION exquisite_on_wipe(room bigint, wiped_sheets integer[], seat integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games := running_game(room);
    held exquisite_parts;
BEGIN
    WITH wiped AS (
        DELETE FROM exquisite_pictures
        WHERE room_id = room AND (first_step, figure, part) IN (
            SELECT first_step, figure, part FROM exquisite_all_parts(room) WHERE artist = seat OR sheet = ANY (wiped_sheets)
        )
        RETURNING first_step, figure
    )
    UPDATE exquisite_figures SET wipes = wipes + 1
    WHERE room_id = room AND (first_step, figure) IN (SELECT * FROM wiped);
    UPDATE exquisite_figures SET stitched = NULL, stitched_edition = 0 WHERE room_id = room AND stitched IS NOT NULL;
    FOR held IN
        UPDATE exquisite_parts SET done = false
        WHERE room_id = room AND step = game.step AND (artist_id = seat OR sheet_id = ANY (wiped_sheets))
        RETURNING *
    LOOP
        PERFORM exquisite_deal_sheet(held);
    END LOOP;
END
$$;
