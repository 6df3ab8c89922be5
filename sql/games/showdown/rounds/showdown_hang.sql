-- Closes the round: its drawings go into the gallery, the finalists first. Points come only now, or the scores would
-- give the reveal away.
CREATE FUNCTION showdown_hang(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    UPDATE pieces SET
        follows = (SELECT prompt FROM showdown_games WHERE room_id = room),
        place = (SELECT place FROM showdown_entries WHERE room_id = room AND piece = pieces.id)
    WHERE room_id = room AND id = ANY (ARRAY(SELECT id FROM showdown_drawings(game) WHERE NOT shown));
    PERFORM show_pieces(game, ARRAY(SELECT id FROM showdown_drawings(game) ORDER BY place, id));
    PERFORM award_piece(room, piece, points) FROM showdown_entries WHERE room_id = room AND points > 0;
    DELETE FROM showdown_entries WHERE room_id = room;
    DELETE FROM showdown_ballots WHERE room_id = room;
END
$$;
