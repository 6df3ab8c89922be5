-- The character itself wins with no vote, even if it was sent as a question, or someone else wears the same one.
-- Anything else goes to the vote: it is about its asker, and so spoils nobody's note.
CREATE FUNCTION who_am_i_put_to_table(game games, turn who_am_i_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    is_right boolean := (
        SELECT is_same_word(turn.text, names)
            -- A name may itself begin as a question does: Ben Franklin.
            OR is_same_word(who_am_i_subject(turn.text), ARRAY(SELECT who_am_i_subject(unnest(names))))
        FROM who_am_i_characters(game), who_am_i_names(game, persona) AS names
        WHERE seat_id = turn.seat_id
    );
BEGIN
    IF is_right THEN
        turn.kind := 'guess';
    END IF;
    UPDATE who_am_i_turns SET kind = turn.kind, text = turn.text, piece = add_piece(room_id, seat_id, turn.text)
    WHERE room_id = game.room_id AND number = turn.number;
    IF is_right THEN
        PERFORM who_am_i_show_result(game, turn, 'yes');
    ELSE
        PERFORM enter_phase(game.room_id, 'voting', (game.settings -> 'vote_seconds')::integer);
    END IF;
END
$$;
