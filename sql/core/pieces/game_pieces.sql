CREATE FUNCTION game_pieces(game games) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT * FROM pieces WHERE room_id = game.room_id AND first_step = game.first_step
$$;
