CREATE FUNCTION command_relent(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_appointed_host(seat);
    DELETE FROM bars WHERE room_id = seat.room_id AND id = (message -> 'bar')::integer;
END
$$;
