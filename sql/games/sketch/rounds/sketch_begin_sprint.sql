-- A sprint is six quick drawings for one score. Its rules are fixed, so that any two scores compare.
-- It is asked for a game at a time: the room stays set up for ordinary Sketch.
CREATE FUNCTION sketch_begin_sprint(game games) RETURNS games
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM choose_settings(game.room_id, game.kind, '{"sprint": false}');
    UPDATE games SET settings = (game_description(kind) -> 'settings')
        || '{"sprint": true, "length": "rounds", "rounds": 6, "seconds": 30, "sides": "together"}'
    WHERE room_id = game.room_id
    RETURNING * INTO game;
    RETURN game;
END
$$;
