CREATE FUNCTION sketch_begin_drawing(game games, turn sketch_rounds, chosen text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    turn.letters := letters_of(chosen);
    turn.sheet := open_sheet(game.room_id, turn.drawer_id);
    UPDATE sketch_rounds SET
        word = chosen, letters = turn.letters, mask = sketch_mask(turn), direction = direction_of(chosen),
        sheet = turn.sheet, target = sketch_target(game, chosen)
    WHERE room_id = game.room_id AND number = turn.number;
    PERFORM use_word(game, chosen);
    PERFORM enter_phase(game.room_id, 'drawing', (game.settings -> 'seconds')::integer);
    PERFORM sketch_plan_hint(game, turn);
END
$$;
