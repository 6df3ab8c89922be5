-- For the host alone: nobody has vetted these names. Someone who stands in answers the door, and is not shown the bars.
CREATE FUNCTION door_view(room rooms) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'knocks', ARRAY(
            SELECT jsonb_build_object('id', id, 'name', name, 'role', role)
                || CASE WHEN has_rude_name THEN '{"rude": true}' ELSE '{}' END::jsonb
            FROM knocks WHERE room_id = room.id ORDER BY id
        ),
        'bars', ARRAY(
            SELECT jsonb_build_object('id', id, 'name', name) FROM bars
            WHERE room_id = room.id AND (SELECT stand_in(room.id)) IS NULL
            ORDER BY id DESC LIMIT 100
        ),
        'limits_met', ARRAY(
            SELECT jsonb_build_object('role', key, 'limit', value, 'setting', 'PARLOUR_MAX_' || upper(key) || 'S')
            FROM jsonb_each(room.turned_away)
            WHERE value::integer = setting('max_' || key || 's') AND free_seats(room.id, key) = 0
        )
    );
END
$$;
