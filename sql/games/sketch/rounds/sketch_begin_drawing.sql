CREATE FUNCTION sketch_begin_drawing(game games, turn sketch_rounds, chosen text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    turn.letters := letters_of(chosen);
    turn.sheet := new_sheet(game.room_id, turn.drawer_id, NULL);
    turn.word_piece := add_piece(game.room_id, CASE WHEN turn.choices IS NULL THEN turn.drawer_id END, chosen);
    turn.piece := add_piece(game.room_id, turn.drawer_id, NULL, turn.sheet, turn.number, turn.word_piece);
    UPDATE sketch_rounds SET
        word = chosen, letters = turn.letters, mask = sketch_mask(turn), direction = direction_of(chosen),
        sheet = turn.sheet, piece = turn.piece, word_piece = turn.word_piece, target = sketch_target(game, chosen)
    WHERE room_id = game.room_id AND number = turn.number;
    PERFORM use_word(game, chosen);
    PERFORM enter_phase(game.room_id, 'drawing', (game.settings -> 'seconds')::integer);
    PERFORM sketch_plan_hint(game, turn);
END
$$;
