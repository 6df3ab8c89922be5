CREATE FUNCTION sketch_on_finish(game games, _how text) RETURNS void
LANGUAGE sql AS $$
    UPDATE sketch_rounds SET wrong = sketch_wrong_guesses(sketch_rounds) WHERE room_id = game.room_id AND word IS NOT NULL
$$;
