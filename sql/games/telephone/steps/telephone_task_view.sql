-- A describer follows the sheet that they were given. A copier is shown the original only while their look lasts.
CREATE FUNCTION telephone_task_view(game games, entry telephone_entries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    given telephone_entries := telephone_given(entry);
    look_ends timestamptz := (SELECT due_at FROM timers WHERE room_id = game.room_id AND name = entry.look);
BEGIN
    RETURN jsonb_build_object(
        'task', entry.task,
        'given', CASE
            WHEN given.text IS NOT NULL OR entry.task = 'describe' OR look_ends IS NOT NULL
            THEN telephone_entry_view(given) - 'seat'
        END,
        'copying', coalesce(entry.task = 'draw' AND given.sheet IS NOT NULL, false),
        'look_ends', unix_ms(look_ends),
        'sheet', coalesce(entry.sheet, given.sheet),
        'text', entry.text,
        'offer', entry.offer
    );
END
$$;
