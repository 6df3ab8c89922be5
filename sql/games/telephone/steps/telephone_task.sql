CREATE FUNCTION telephone_task(entry pieces, given pieces) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN entry.sheet_id IS NOT NULL THEN 'draw'
        WHEN given.sheet_id IS NOT NULL THEN 'describe'
        WHEN entry.id IS NOT NULL THEN 'write'
    END
$$;
