-- Gives a heart to a piece on show, or takes it back. Pieces that share a number are one picture, and nobody's own.
CREATE FUNCTION give_heart(game games, seat seats, wanted integer, given boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    own integer[] := seats_of_browser(seat);
    loved record;
BEGIN
    SELECT min(id) AS id, bool_or(NOT taken_down) AS stands, count(*) = 1 AND min(maker_id) = ANY (own) AS is_own
    INTO loved FROM game_pieces(game) WHERE number = wanted AND shown;
    IF loved.stands IS NOT TRUE THEN
        PERFORM refuse('no_piece', 'That is not on show.');
    ELSIF loved.is_own THEN
        PERFORM refuse('own_piece', 'Hearts are for other people’s work.');
    END IF;
    DELETE FROM hearts WHERE room_id = game.room_id AND piece = loved.id AND seat_id = ANY (own);
    INSERT INTO hearts (room_id, piece, seat_id) SELECT game.room_id, loved.id, seat.id WHERE given;
    PERFORM keep_gallery(game) WHERE game.summary IS NOT NULL;
END
$$;
