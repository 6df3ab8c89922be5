CREATE FUNCTION showdown_screens(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT id FROM seats WHERE room_id = game.room_id AND role = 'screen' AND status = 'connected')
$$;
