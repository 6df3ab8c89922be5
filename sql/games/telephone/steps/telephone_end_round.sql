-- In a mode that uses the list, a chain with nothing in it begins with a sentence from there.
CREATE FUNCTION telephone_end_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM telephone_collect(game);
    PERFORM add_piece(game.room_id, NULL, telephone_sentence(game), in_group => place + 1)
    FROM telephone_places AS held
    WHERE room_id = game.room_id AND telephone_mode(game.settings) ? 'list'
        AND NOT EXISTS (SELECT FROM game_pieces(game) AS entry WHERE group_no = held.place + 1 AND has_content(entry) OFFSET 0);
    IF state.round < state.rounds THEN
        PERFORM telephone_begin_round(game);
    ELSE
        PERFORM telephone_bind(game);
        PERFORM telephone_open_chain(game, 1);
    END IF;
END
$$;
