CREATE FUNCTION telephone_show_beat(game games, wanted integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games;
BEGIN
    UPDATE telephone_games SET beat = wanted WHERE room_id = game.room_id RETURNING * INTO state;
    PERFORM show_pieces(game, ARRAY(SELECT id FROM telephone_chain_on_show(game, state) ORDER BY number LIMIT wanted));
    PERFORM telephone_time_beat(game, state);
END
$$;
