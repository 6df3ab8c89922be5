-- When the room would be deleted if everyone left now.
CREATE FUNCTION expires_if_left(room rooms) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
BEGIN
    room.left_at := coalesce(room.left_at, wall_now());
    RETURN expires_at(room);
END
$$;
