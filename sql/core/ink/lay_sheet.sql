-- Puts the picture of `lower` under a sheet's ink. Its drawer may fetch all that it is made of, unless a third is torn
-- away: they then get only the rest, painted.
CREATE FUNCTION lay_sheet(room bigint, sheet integer, lower integer, torn_third integer DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    drawer integer;
BEGIN
    UPDATE sheets SET lies_on = lower, torn = torn_third WHERE room_id = room AND id = sheet RETURNING drawer_id INTO drawer;
    UPDATE sheets SET audience = audience || drawer
    WHERE room_id = room AND id = ANY (ARRAY(SELECT (layer).id FROM layers_under(room, sheet)))
        AND torn_third IS NULL AND audience IS NOT NULL;
END
$$;
