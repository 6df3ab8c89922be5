-- What follows from a chain's last real entry, if it has one yet.
CREATE FUNCTION telephone_work(mode text, given pieces) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN given.id IS NULL AND mode <> 'draw_first' THEN 'write'
        WHEN given.sheet_id IS NULL OR mode = 'copies' THEN 'draw'
        ELSE 'write'
    END
$$;
