-- A sentence that was taken down is left as a mark of omission, so that every entry keeps its place.
CREATE FUNCTION telephone_entry_view(entry pieces) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN entry.sheet_id IS NULL THEN jsonb_build_object('seat', entry.maker_id, 'text', coalesce(entry.text, '…'))
        ELSE jsonb_build_object('seat', entry.maker_id, 'sheet', entry.sheet_id)
    END
$$;
