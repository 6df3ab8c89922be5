-- However it ends, everything is shown. Hearts are the score.
CREATE FUNCTION telephone_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (telephone_state(game)).chains IS NULL THEN
        PERFORM telephone_collect(game);
        PERFORM telephone_bind(game);
    END IF;
    PERFORM show_pieces(game, ARRAY(SELECT id FROM game_pieces(game) WHERE number IS NOT NULL));
    PERFORM award_piece(game.room_id, piece, cardinality(seats)) FROM game_hearts(game.room_id, game.first_step);
END
$$;
