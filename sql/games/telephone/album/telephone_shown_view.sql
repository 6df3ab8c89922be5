CREATE FUNCTION telephone_shown_view(entry pieces) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT telephone_entry_view(entry) || jsonb_strip_nulls(jsonb_build_object(
        'id', entry.id, 'piece', entry.number, 'down', nullif(entry.taken_down, false),
        'under', layers_view(entry.room_id, entry.sheet_id)
    ))
$$;
