-- What follows from a chain's last real entry, if it has one yet.
CREATE FUNCTION telephone_task(mode text, given telephone_entries) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN given.round IS NULL AND mode <> 'draw_first' THEN 'write'
        WHEN given.sheet IS NULL OR mode = 'copies' THEN 'draw'
        ELSE 'describe'
    END
$$;
