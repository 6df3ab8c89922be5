-- Nobody is given a blank: a chain with nothing in it begins with a sentence from the list.
CREATE FUNCTION telephone_end_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM telephone_end_looks(game, NULL);
    PERFORM collect_tasks(game.room_id);
    PERFORM add_piece(game.room_id, NULL, telephone_sentence(game), in_group => place + 1)
    FROM telephone_places
    WHERE room_id = game.room_id AND (telephone_last_entry(game, place + 1)).id IS NULL;
    IF state.round < state.rounds THEN
        PERFORM telephone_begin_round(game);
    ELSE
        PERFORM telephone_bind(game);
        PERFORM telephone_open_chain(game, 1);
    END IF;
END
$$;
