-- Groups the seats whose views differ only in `you.seat`. Each audience has the positions of the `parts` to lay over the
-- public view, and follows the sheet that its view names, if it may see that.
CREATE FUNCTION audiences_of(room rooms, viewers integer[], shares jsonb, shared_sheet integer, public_sheet integer)
RETURNS json[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    hosting integer := acting_host(room.id);
BEGIN
    RETURN ARRAY(
        WITH viewing AS MATERIALIZED (
            SELECT id, role, id IN (SELECT seat_id FROM game_players WHERE room_id = room.id) AS playing,
                shares -> id::text AS share
            FROM seats
            WHERE room_id = room.id AND id = ANY (viewers)
        ), alike AS (
            SELECT array_agg(id) AS seat_ids, min(id) AS seat, role, playing, share
            FROM viewing
            -- A seat stands alone if it may have a power or a sheet of its own.
            GROUP BY role, playing, share, CASE
                WHEN id IN (hosting, room.owner_id) OR share ? 'sheet' OR shared_sheet IS DISTINCT FROM public_sheet THEN id
            END
        )
        SELECT json_build_object(
            'seats', seat_ids,
            'you', json_build_object(
                'role', role,
                'host', own.host,
                'stands_in', own.host AND NOT is_appointed_host(seat_by_id(room.id, seat)),
                'door', CASE WHEN own.host THEN door_view(room) END,
                'owner', seat = room.owner_id AND is_owner(seat_by_id(room.id, seat)),
                'playing', playing
            )::text,
            'parts', share -> 'parts',
            'sheet', sheet_count(room.id, CASE WHEN share ? 'sheet' THEN (share ->> 'sheet')::integer ELSE shared_sheet END, seat)
        )
        -- The offset has it worked out once.
        FROM alike, LATERAL (SELECT seat = hosting AND is_host(seat_by_id(room.id, seat)) AS host OFFSET 0) AS own
    );
END
$$;
