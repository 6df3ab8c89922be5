-- A `filter_key` with each of these pieces struck out. What stood on either side of one stays apart.
CREATE FUNCTION without_entries(key text, entries text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    entry text;
BEGIN
    FOR entry IN SELECT piece FROM unnest(entries) AS piece ORDER BY length(piece) DESC LOOP
        key := replace(key, entry, replace(entry, btrim(entry), 'qq'));
    END LOOP;
    RETURN key;
END
$$;
