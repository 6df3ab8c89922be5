CREATE FUNCTION telephone_entry_view(entry telephone_entries) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('seat', entry.author_id)
        || jsonb_strip_nulls(jsonb_build_object('text', entry.text, 'sheet', entry.sheet))
$$;
