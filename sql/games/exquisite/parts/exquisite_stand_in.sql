-- The best stand-ins have not drawn on the figure, and then are not due to. Null while they all have a part already.
-- Among them it is better not to hold the part next to this one, and to have stood in least.
CREATE FUNCTION exquisite_stand_in(game games, missing exquisite_parts) RETURNS integer
LANGUAGE sql AS $$
    SELECT id
    FROM (
        SELECT
            player.id,
            rank() OVER (ORDER BY
                count(*) FILTER (WHERE held.figure = missing.figure AND held.part < missing.part),
                count(*) FILTER (WHERE held.figure = missing.figure AND held.part > missing.part)
            ) AS newness,
            count(*) FILTER (WHERE held.figure = missing.figure AND abs(held.part - missing.part) = 1) AS neighbours,
            count(*) FILTER (WHERE held.stand_in) AS stood_in,
            count(*) FILTER (WHERE held.part = missing.part AND held.piece IS NULL) AS in_hand
        FROM connected_players(game.room_id) AS player
        LEFT JOIN exquisite_parts AS held ON held.room_id = game.room_id AND held.artist_id = player.id
        GROUP BY player.id
    ) AS candidates
    WHERE newness = 1 AND in_hand = 0
    ORDER BY neighbours, stood_in, dice()
    LIMIT 1
$$;
