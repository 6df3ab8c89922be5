-- Null is everyone. In a room with reviews, no late stroke may then add to what the host has seen, even if that was nothing.
CREATE FUNCTION showdown_show_drawings(game games, seen_by integer[]) RETURNS void
LANGUAGE sql AS $$
    UPDATE sheets SET audience = seen_by
    WHERE room_id = game.room_id AND id = ANY (ARRAY(SELECT sheet_id FROM showdown_drawings(game)))
        AND audience IS DISTINCT FROM seen_by;
    UPDATE sheets SET late_until = NULL
    WHERE room_id = game.room_id AND id >= game.first_sheet AND late_until IS NOT NULL AND seen_by IS NULL
        AND (game.phase = 'review' OR (SELECT host_admits FROM rooms WHERE id = game.room_id));
$$;
