-- Shows the chain's next entry, then its first and last together, and then turns to the next chain.
CREATE FUNCTION telephone_next_beat(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
    entries integer[] := ARRAY(SELECT id FROM telephone_chain_on_show(game, state) ORDER BY number);
BEGIN
    IF state.beat >= (CASE WHEN cardinality(entries) = 1 THEN 1 ELSE cardinality(entries) + 1 END) THEN
        PERFORM telephone_open_chain(game, state.chain + 1);
        RETURN;
    END IF;
    PERFORM stop_timer(game.room_id, 'beat ' || state.beat);
    UPDATE telephone_games SET beat = beat + 1 WHERE room_id = game.room_id RETURNING * INTO state;
    PERFORM show_pieces(game, entries[:state.beat]);
    PERFORM telephone_time_beat(game, state);
END
$$;
