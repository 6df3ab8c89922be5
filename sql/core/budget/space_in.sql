-- What a room may still store. Zero once it is full.
CREATE FUNCTION space_in(room rooms) RETURNS bigint
LANGUAGE sql STABLE AS $$
    SELECT greatest(0, setting('max_room_bytes') - room.charged_bytes - room.ink_bytes)
$$;
