CREATE FUNCTION exquisite_on_presence(game games) RETURNS void
LANGUAGE sql AS $$
    SELECT exquisite_fold(game) WHERE working_seats(game.room_id) = '{}'
$$;
