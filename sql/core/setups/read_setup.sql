-- For each game, the settings that the host changed. A view has only those of the next game.
CREATE FUNCTION read_setup(typed text, token bytea) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := find_room(typed);
    seat seats := seat_by_token(room, token);
BEGIN
    PERFORM require_appointed_host(seat);
    RETURN (
        SELECT jsonb_build_object(
            'settings', coalesce(jsonb_object_agg(key, rosters_by(room, value, 'seat')), '{}'),
            'by_name', coalesce(jsonb_object_agg(key, rosters_by(room, value, 'name')), '{}'),
            'not_yours', (SELECT CASE WHEN is_owner(seat) THEN changed_by_others ELSE '{}' END FROM rooms WHERE id = room)
        )
        FROM rooms, jsonb_each(chosen_settings)
        WHERE id = room
    );
END
$$;
