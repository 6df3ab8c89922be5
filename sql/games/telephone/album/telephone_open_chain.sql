-- Each chain is a step of its own. After the last come the favourites, if there are any.
CREATE FUNCTION telephone_open_chain(game games, wanted integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM stop_timer(game.room_id, 'beat ' || state.beat);
    IF wanted > state.chains + EXISTS (SELECT FROM game_hearts(game.room_id, game.first_step))::integer THEN
        PERFORM finish_game(game);
        RETURN;
    END IF;
    UPDATE telephone_games SET chain = wanted, beat = 0 WHERE room_id = game.room_id;
    PERFORM enter_phase(game.room_id, 'album', NULL);
    PERFORM telephone_next_beat(game);
END
$$;
