-- The newest 100 that have a player in them, the liveliest first. A browser is not shown a room that has barred it.
CREATE FUNCTION public_rooms(asker bytea DEFAULT NULL) RETURNS jsonb
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT coalesce(jsonb_agg(card ORDER BY card -> 'players' DESC), '[]')
    FROM (
        SELECT describe_room(rooms) AS card
        FROM rooms
        WHERE listed AND NOT locked AND lists_rooms() AND NOT is_barred(rooms)
            AND NOT EXISTS (SELECT FROM bars WHERE room_id = rooms.id AND browser = asker AND name IS NOT NULL OFFSET 0)
            AND (SELECT bool_or(is_voter(seats)) FROM seats WHERE room_id = rooms.id)
        ORDER BY id DESC
        LIMIT 100
    ) AS cards
$$;
