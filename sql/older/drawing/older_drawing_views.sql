-- The core's views, with the room in the binary protocol's terms. The game is still Sketch's own view.
CREATE FUNCTION older_drawing_views(room bigint, connection_ids bigint[], seat_ids integer[], _held bigint) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    turn text := (older_turn(room)).name;
BEGIN
    RETURN room_views(room, connection_ids, seat_ids)::jsonb || jsonb_build_object('room', (
        SELECT jsonb_build_object(
            'number', number,
            'last_seat', (SELECT last_seat FROM rooms WHERE id = room),
            'turn', turn,
            'pen', CASE WHEN pen_turn = turn THEN pen ELSE '{}' END,
            'players', (SELECT jsonb_object_agg(seat_id, player) FROM older_roster(room))
        )::text
        FROM older_drawing_rooms
        WHERE room_id = room
    ));
END
$$;
