-- A sentence that was taken down is left as a mark of omission, so that every entry keeps its place.
CREATE FUNCTION telephone_entry_view(entry pieces) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('seat', entry.maker_id) || jsonb_strip_nulls(jsonb_build_object(
        'id', entry.id, 'piece', entry.number, 'sheet', entry.sheet_id, 'down', nullif(entry.taken_down, false),
        'text', CASE WHEN entry.sheet_id IS NULL THEN coalesce(entry.text, '…') END
    ))
$$;
