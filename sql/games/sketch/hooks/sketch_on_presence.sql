-- A drawer who is no longer expected loses the turn, and so does one whose drawing or word was taken down.
CREATE FUNCTION sketch_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
BEGIN
    PERFORM sketch_join_teams(game);
    PERFORM sketch_take_stock(game, turn);
    IF game.phase = 'reveal' THEN
        RETURN;
    ELSIF turn.drawer_id NOT IN (SELECT id FROM expected_players(game.room_id)) THEN
        PERFORM sketch_on_deadline(game, 'skip');
    ELSIF sketch_is_solved(game, turn)
        OR (piece_by_id(game.room_id, turn.piece)).taken_down OR (piece_by_id(game.room_id, turn.word_piece)).taken_down
    THEN
        PERFORM sketch_reveal(game, turn);
    END IF;
END
$$;
