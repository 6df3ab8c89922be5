-- The sheets that a sheet lies on, with `depth` from 1 for the nearest, and the third that is torn from the picture
-- once each has been painted.
CREATE FUNCTION layers_under(room bigint, top integer) RETURNS TABLE (layer sheets, depth integer, torn integer)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    SELECT * INTO layer FROM sheets WHERE room_id = room AND id = top;
    depth := 0;
    WHILE layer.lies_on IS NOT NULL LOOP
        depth := depth + 1;
        torn := layer.torn;
        layer := (SELECT sheets FROM sheets WHERE room_id = room AND id = layer.lies_on);
        RETURN NEXT;
    END LOOP;
END
$$;
