-- A describer follows the sheet that they were given. A drawing that lies under the seat's own is not `given` as well,
-- and one that is glimpsed is given only while the look lasts.
CREATE FUNCTION telephone_task_view(game games, mode jsonb, held telephone_places, entry pieces) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
    given pieces := piece_by_id(room, entry.follows);
    lower integer := (SELECT lies_on FROM sheets WHERE room_id = room AND id = entry.sheet_id);
    is_copy boolean := mode ->> 'handed' = 'glimpse' AND given.sheet_id IS NOT NULL;
    look_ends timestamptz := (SELECT due_at FROM timers WHERE room_id = room AND name = held.look AND is_copy);
    is_given boolean := given.id IS NOT NULL AND (given.sheet_id = lower) IS NOT TRUE AND (NOT is_copy OR look_ends IS NOT NULL);
BEGIN
    RETURN jsonb_build_object(
        'task', telephone_task(entry, given),
        'given', CASE WHEN is_given THEN jsonb_strip_nulls(jsonb_build_object('text', given.text, 'sheet', given.sheet_id)) END,
        'under', CASE WHEN lower IS NOT NULL THEN underlay_view(room, entry.sheet_id) END,
        'copying', is_copy,
        'look_ends', unix_ms(look_ends),
        'seen', coalesce(held.seen, false),
        'sheet', coalesce(entry.sheet_id, given.sheet_id),
        'text', entry.text,
        'offer', held.offer
    ) || telephone_makers_view(game, entry, CASE WHEN is_given THEN given END, lower);
END
$$;
