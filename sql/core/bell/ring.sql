CREATE FUNCTION ring(room bigint, payload text) RETURNS void
LANGUAGE sql AS $$
    SELECT ring_each(ARRAY[room], ARRAY[payload])
$$;
