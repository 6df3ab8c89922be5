-- A describer follows the sheet that they were given. A copier is shown the original only while their look lasts.
-- The host, who can take down what they were given, is told whose it is.
CREATE FUNCTION telephone_task_view(game games, held telephone_places, entry pieces) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    given pieces := piece_by_id(game.room_id, entry.follows);
    is_copy boolean := entry.sheet_id IS NOT NULL AND given.sheet_id IS NOT NULL;
    look_ends timestamptz := (SELECT due_at FROM timers WHERE room_id = game.room_id AND name = held.look AND is_copy);
BEGIN
    RETURN jsonb_build_object(
        'task', telephone_task(entry),
        'given', CASE WHEN given.id IS NOT NULL AND (NOT is_copy OR look_ends IS NOT NULL)
            THEN telephone_entry_view(given) - '{seat, id}'::text[]
        END,
        'source', CASE WHEN given.id IS NOT NULL AND held.seat_id = acting_host(game.room_id)
            THEN jsonb_build_object('id', given.id, 'seat', given.maker_id)
        END,
        'copying', is_copy,
        'look_ends', unix_ms(look_ends),
        'sheet', coalesce(entry.sheet_id, given.sheet_id),
        'text', entry.text,
        'offer', held.offer
    );
END
$$;
