-- By default it is the largest that there is, and only its drawer may see it.
CREATE FUNCTION new_sheet(
    room bigint, drawer integer, seen_by integer[] DEFAULT '{}', wide integer DEFAULT 1200, high integer DEFAULT 800
) RETURNS integer
LANGUAGE sql AS $$
    SELECT new_sheets(room, ARRAY[drawer], seen_by, wide, high)
$$;
