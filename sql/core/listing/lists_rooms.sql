-- The operator's switch for public rooms.
CREATE FUNCTION lists_rooms() RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT setting('public_rooms') <> 0
$$;
