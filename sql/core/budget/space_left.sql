CREATE FUNCTION space_left(room bigint) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT space_in(rooms) FROM rooms WHERE id = room);
END
$$;
