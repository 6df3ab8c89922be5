-- A game's `private_views` as a list of `parts`. `shares` has, by seat, the positions of those that it gets, and the
-- `sheet` if one of them names it.
CREATE FUNCTION private_parts(game games, viewers integer[], OUT parts text[], OUT shares jsonb)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    WITH private AS MATERIALIZED (
        SELECT audience, shown, row_number() OVER (ORDER BY ordinality) - 1 AS position
        FROM private_views(game, viewers) WITH ORDINALITY
        WHERE audience <> '{}'
    )
    SELECT ARRAY(SELECT resolve_quotes(game.room_id, shown::text) FROM private ORDER BY position), jsonb_object_agg(seat, share)
    INTO parts, shares
    FROM (
        SELECT seat, jsonb_build_object('parts', array_agg(position ORDER BY position))
            || coalesce(jsonb_object_agg('sheet', shown -> 'sheet' ORDER BY position) FILTER (WHERE shown ? 'sheet'), '{}')
        FROM private, unnest(audience) AS seat
        WHERE seat IS NOT NULL
        GROUP BY seat
    ) AS by_seat (seat, share);
END
$$;
