-- A Yes to a question that as good as names the character is a Yes to a guess.
CREATE FUNCTION who_am_i_show_result(game games, turn who_am_i_turns, verdict text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF turn.kind = 'question' AND verdict = 'yes' AND (
        SELECT who_am_i_nearly_names(turn.text, persona) FROM who_am_i_characters(game) WHERE seat_id = turn.seat_id
    ) THEN
        turn.kind := 'guess';
    END IF;
    UPDATE who_am_i_turns SET kind = turn.kind, answer = verdict WHERE room_id = game.room_id AND number = turn.number;
    IF turn.kind = 'guess' AND verdict = 'yes' THEN
        PERFORM who_am_i_award(game, turn.seat_id);
    END IF;
    IF is_absent(game.room_id, turn.seat_id) THEN
        PERFORM tell_player(game.room_id, turn.seat_id, 'answered',
            'Your turn was settled by the majority while you were away. The answer is among your clues.');
    END IF;
    PERFORM enter_phase(game.room_id, 'result', 5);
END
$$;
