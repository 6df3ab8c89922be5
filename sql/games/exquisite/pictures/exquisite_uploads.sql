-- The parts of a figure that came as pictures.
CREATE FUNCTION exquisite_uploads(game games, wanted integer) RETURNS SETOF exquisite_pictures
LANGUAGE sql STABLE AS $$
    SELECT * FROM exquisite_pictures WHERE (room_id, first_step, figure) = (game.room_id, game.first_step, wanted)
$$;
