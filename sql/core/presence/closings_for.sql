-- By connection, why to close each of these sockets that no longer holds its seat.
CREATE FUNCTION closings_for(room bigint, connection_ids bigint[], seat_ids integer[]) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(jsonb_object_agg(connection, closing_reason(room, seat)), '{}')
        FROM unnest(connection_ids, seat_ids) AS asked (connection, seat)
        WHERE (connection, seat) NOT IN (SELECT id, seat_id FROM connections WHERE room_id = room)
    );
END
$$;
