-- The character itself wins with no vote, even if it was sent as a question, or someone else wears the same one.
CREATE FUNCTION who_am_i_put_to_table(game games, turn who_am_i_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    is_right boolean := (
        SELECT is_same_word(turn.text, persona || other_answers(game, 'off', persona))
        FROM who_am_i_notes WHERE room_id = game.room_id AND seat_id = turn.seat_id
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
        PERFORM who_am_i_require_discretion(game, turn.seat_id, turn.text);
        PERFORM enter_phase(game.room_id, 'voting', (game.settings -> 'vote_seconds')::integer);
    END IF;
END
$$;
