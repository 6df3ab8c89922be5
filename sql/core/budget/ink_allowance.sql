-- What each of so many new sheets may hold: the limit for a sheet, or its share of what the room has left beside its
-- other open sheets.
CREATE FUNCTION ink_allowance(room bigint, wanted integer) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    promised bigint := (SELECT coalesce(sum(bytes_left), 0) FROM sheets WHERE room_id = room AND open);
BEGIN
    PERFORM measure_ink(room);
    RETURN least(setting('max_ink_bytes'), greatest(0, space_left(room) - promised) / greatest(wanted, 1));
END
$$;
