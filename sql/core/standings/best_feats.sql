-- Who did best at each award that the game offers, in the game's order. Only people compete, and not the removed.
-- Up to three may share an award. One that more would share, or that all would, singles nobody out and is not given.
CREATE FUNCTION best_feats(room bigint, scores jsonb, feats jsonb) RETURNS TABLE (award text, holders integer[], figure numeric)
LANGUAGE sql STABLE AS $$
    WITH people AS MATERIALIZED (
        SELECT id FROM seats WHERE room_id = room AND scores ? id::text AND NOT computer AND status <> 'removed'
    ), ranked AS (
        SELECT award, seat, sum(figure) AS figure, min(ordinality) AS position,
            rank() OVER (PARTITION BY award ORDER BY sum(merit) DESC) AS place
        FROM jsonb_populate_recordset(NULL::feat, feats) WITH ORDINALITY
        WHERE (seat IN (SELECT id FROM people)) IS TRUE AND merit IS NOT NULL
            AND (piece IS NULL OR NOT (piece_by_id(room, piece)).taken_down)
        GROUP BY award, seat
    )
    SELECT award, array_agg(seat ORDER BY seat), max(figure)
    FROM ranked
    WHERE place = 1
    GROUP BY award
    HAVING count(*) <= least(3, greatest(1, (SELECT count(*) FROM people) - 1))
    ORDER BY min(position)
$$;
