-- A finished game's gallery quotes wrong guesses.
CREATE FUNCTION sketch_on_delete_line(line chat_lines) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    quote jsonb := jsonb_build_object('seat', line.seat_id, 'text', line.text);
BEGIN
    UPDATE sketch_rounds SET wrong = sketch_wrong_guesses(sketch_rounds)
    WHERE room_id = line.room_id AND wrong @> jsonb_build_array(quote);
    UPDATE summaries SET game = sketch_unquote(game, quote)
    WHERE room_id = line.room_id AND kind = 'sketch'
        AND game -> 'gallery' @> jsonb_build_array(jsonb_build_object('wrong', jsonb_build_array(quote)));
END
$$;
