-- How far round a circle of `places` every chain has gone by a round. The first half of the rounds zigzag inwards over
-- half of the circle, and the second half retrace that over the other, so no shift and no stride comes twice: each
-- chain reaches a player once, and from someone new. Only an odd circle's very last round must repeat a stride.
CREATE FUNCTION telephone_shift(round integer, places integer) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN round > 2 * half THEN 2 * half
        ELSE CASE WHEN turn % 2 = 0 THEN turn / 2 ELSE half - 1 - turn / 2 END + CASE WHEN round > half THEN half ELSE 0 END
    END
    FROM (SELECT places / 2) AS halved (half), least(round - 1, 2 * half - round) AS turn
$$;
