-- Closes the round: its drawings go into the gallery, the finalists first. Points come only now, or the scores would
-- give the reveal away.
CREATE FUNCTION showdown_hang(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    dealt integer[] := ARRAY(
        SELECT id FROM game_pieces(game)
        WHERE group_no = (SELECT round FROM showdown_games WHERE room_id = room) AND sheet_id IS NOT NULL AND NOT shown
    );
BEGIN
    UPDATE pieces SET
        follows = (SELECT prompt FROM showdown_games WHERE room_id = room),
        place = (SELECT place FROM showdown_entries WHERE room_id = room AND piece = pieces.id)
    WHERE room_id = room AND id = ANY (dealt);
    PERFORM show_when_drawn(game, ARRAY(SELECT id FROM pieces WHERE room_id = room AND id = ANY (dealt) ORDER BY place, id));
    PERFORM award_piece(room, piece, points) FROM showdown_entries WHERE room_id = room AND points > 0;
    DELETE FROM showdown_entries WHERE room_id = room;
    DELETE FROM showdown_ballots WHERE room_id = room;
END
$$;
