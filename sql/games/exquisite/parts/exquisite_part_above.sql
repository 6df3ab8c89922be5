-- A row of nulls above a head.
CREATE FUNCTION exquisite_part_above(held exquisite_parts) RETURNS exquisite_parts
LANGUAGE plpgsql STABLE AS $$
DECLARE
    above exquisite_parts;
BEGIN
    SELECT * INTO above FROM exquisite_parts WHERE (room_id, figure, part) = (held.room_id, held.figure, held.part - 1);
    RETURN above;
END
$$;
