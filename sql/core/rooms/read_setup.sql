-- For each game, the settings that the host changed. A view has only those of the next game.
CREATE FUNCTION read_setup(typed text, token bytea) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := find_room(typed);
BEGIN
    PERFORM require_appointed_host(seat_by_token(room, token));
    RETURN (SELECT jsonb_build_object('settings', chosen_settings) FROM rooms WHERE id = room);
END
$$;
