-- Gives a heart to a piece on show, or takes it back. Pieces that share a number are one picture, and nobody's own.
CREATE FUNCTION give_heart(game games, seat integer, wanted integer, given boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    loved record;
BEGIN
    SELECT min(id) AS id, bool_or(NOT taken_down) AS stands, count(*) = 1 AND min(maker_id) = seat AS is_own INTO loved
    FROM game_pieces(game) WHERE number = wanted AND shown;
    IF loved.stands IS NOT TRUE THEN
        PERFORM refuse('no_piece', 'That is not on show.');
    ELSIF loved.is_own THEN
        PERFORM refuse('own_piece', 'Hearts are for other people’s work.');
    ELSIF given THEN
        INSERT INTO hearts (room_id, piece, seat_id) VALUES (game.room_id, loved.id, seat) ON CONFLICT DO NOTHING;
    ELSE
        DELETE FROM hearts WHERE (room_id, piece, seat_id) = (game.room_id, loved.id, seat);
    END IF;
    PERFORM keep_gallery(game) WHERE game.summary IS NOT NULL;
END
$$;
