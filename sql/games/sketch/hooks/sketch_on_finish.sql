-- Each drawing hangs in the gallery under its round's number, with who guessed it and some of the wrong guesses.
CREATE FUNCTION sketch_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    UPDATE pieces SET number = turn.number, details = jsonb_build_object('guessed', sketch_guessed(turn))
    FROM sketch_rounds AS turn
    WHERE pieces.room_id = room AND turn.room_id = room AND id = piece;
    PERFORM show_pieces(game, ARRAY(SELECT piece FROM sketch_rounds WHERE room_id = room));
    PERFORM add_piece(room, guess.seat_id, guess.text, in_group => number, quoted_line => seq)
    FROM sketch_rounds AS turn, sketch_wrong_guesses(turn) AS guess
    WHERE room_id = room;
END
$$;
