-- Nobody is given a blank: a chain with nothing in it begins with a sentence from the list.
CREATE FUNCTION telephone_end_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM telephone_collect(game);
    PERFORM CASE
        WHEN kept THEN tell_player(
            game.room_id, seat_id, 'passed_on', 'While you were away, what you had so far was passed on.'
        )
        ELSE tell_player(game.room_id, seat_id, 'step_missed', 'While you were away, the game went on without your part.')
    END
    FROM telephone_open_entries(game)
    WHERE NOT done AND is_absent(game.room_id, seat_id);
    UPDATE telephone_entries SET kept = true, text = telephone_sentence(game), sheet = NULL, author_id = NULL
    WHERE room_id = game.room_id AND round = 1
        AND chain NOT IN (SELECT chain FROM telephone_entries WHERE room_id = game.room_id AND kept);
    IF state.round < state.rounds THEN
        PERFORM telephone_begin_round(game);
    ELSE
        PERFORM telephone_bind(game);
        PERFORM telephone_open_chain(game, 1);
    END IF;
END
$$;
