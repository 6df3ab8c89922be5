-- Each chain is a step of its own. After the last come the favourites, if there are any.
CREATE FUNCTION telephone_open_chain(game games, wanted integer, at_its_end boolean DEFAULT false) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    IF wanted > state.chains + EXISTS (SELECT FROM game_hearts(game.room_id, game.first_step))::integer THEN
        PERFORM finish_game(game);
        RETURN;
    END IF;
    UPDATE telephone_games SET chain = wanted WHERE room_id = game.room_id RETURNING * INTO state;
    PERFORM enter_phase(game.room_id, 'album', NULL);
    PERFORM telephone_show_beat(game, CASE WHEN at_its_end THEN last ELSE first END) FROM telephone_beats(game, state);
END
$$;
