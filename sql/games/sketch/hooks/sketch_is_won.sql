-- All together, everyone wins by beating the room's best score, or nobody does.
CREATE FUNCTION sketch_is_won(game games) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT NOT EXISTS (SELECT FROM sketch_teams WHERE room_id = game.room_id AND score <= to_beat)
$$;
