-- The view's `you`, but for its `seat`, once for all the viewers who have the same.
CREATE FUNCTION yous_view(room rooms, viewers integer[]) RETURNS json[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    hosting integer := acting_host(room.id);
BEGIN
    RETURN ARRAY(
        WITH alike AS (
            SELECT array_agg(id) AS seat_ids, min(id) AS seat, role,
                id IN (SELECT seat_id FROM game_players WHERE room_id = room.id) AS playing
            FROM seats
            WHERE room_id = room.id AND id = ANY (viewers)
            -- A seat stands alone if it may have a power.
            GROUP BY role, playing, CASE WHEN id IN (hosting, room.owner_id) THEN id END
        )
        SELECT json_build_object('seats', seat_ids, 'shown', json_build_object(
            'role', role,
            'host', own.host,
            'stands_in', own.host AND NOT is_appointed_host(seat_by_id(room.id, seat)),
            'may_end', own.host AND is_game_host(seat_by_id(room.id, seat), running_game(room.id)),
            'door', CASE WHEN own.host THEN door_view(room) END,
            'owner', seat = room.owner_id AND is_owner(seat_by_id(room.id, seat)),
            'playing', playing
        )::text)
        -- The offset has it worked out once.
        FROM alike, LATERAL (SELECT seat = hosting AND is_host(seat_by_id(room.id, seat)) AS host OFFSET 0) AS own
    );
END
$$;
