CREATE FUNCTION sketch_covers(shown jsonb) RETURNS TABLE (piece integer, sheets integer[])
LANGUAGE sql IMMUTABLE AS $$
    SELECT round, ARRAY[sheet] FROM jsonb_to_recordset(shown -> 'gallery') AS drawing (round integer, sheet integer)
$$;
