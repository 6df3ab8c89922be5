-- Null is everyone. Once a review is over, no late stroke may change what it saw.
CREATE FUNCTION showdown_show_drawings(game games, seen_by integer[]) RETURNS void
LANGUAGE sql AS $$
    UPDATE sheets SET audience = seen_by
    WHERE room_id = game.room_id AND id = ANY (ARRAY(SELECT sheet_id FROM showdown_drawings(game)))
        AND audience IS DISTINCT FROM seen_by;
    UPDATE sheets SET late_until = NULL
    WHERE room_id = game.room_id AND id >= game.first_sheet AND late_until IS NOT NULL AND game.phase = 'review' AND seen_by IS NULL;
$$;
