-- Puts these drawings on show: now or, if one is blank, when its late ink comes, even after the game.
CREATE FUNCTION show_when_drawn(game games, wanted integer[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE pieces SET shows_late = true WHERE room_id = game.room_id AND id = ANY (wanted) AND blank;
    PERFORM show_pieces(game, ARRAY(
        SELECT piece FROM unnest(wanted) WITH ORDINALITY AS listed (piece, turn)
        WHERE has_content(piece_by_id(game.room_id, piece))
        ORDER BY turn
    ));
END
$$;
