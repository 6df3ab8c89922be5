CREATE FUNCTION sketch_reveal(game games, turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    is_typed boolean := game.settings ->> 'words_from' = 'drawer';
BEGIN
    PERFORM close_sheets(game.room_id);
    PERFORM stop_timer(game.room_id, 'hint');
    PERFORM sketch_tell_drawer(turn);
    PERFORM enter_phase(game.room_id, 'reveal', CASE WHEN (game.settings -> 'sprint')::boolean THEN 3 ELSE 5 END);
    -- A word that the drawer typed is a line of theirs: it names their seat, and goes if they are removed or it is taken down.
    PERFORM announce(
        game.room_id, 'word_was', 'The word was {{word}}.',
        jsonb_strip_nulls(jsonb_build_object('word', turn.word, 'seat', CASE WHEN is_typed THEN id END))
    )
    FROM seats
    WHERE room_id = game.room_id AND id = turn.drawer_id AND NOT (piece_by_id(game.room_id, turn.word_piece)).taken_down;
    UPDATE pieces SET line = (
        SELECT seq FROM chat_lines
        WHERE room_id = game.room_id AND seq = (SELECT last_line FROM rooms WHERE id = game.room_id) AND notice = 'word_was'
    )
    WHERE room_id = game.room_id AND id = turn.word_piece;
END
$$;
