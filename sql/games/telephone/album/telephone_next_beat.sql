-- Shows the chain's next entry, then its first and last together, and then turns to the next chain.
CREATE FUNCTION telephone_next_beat(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
    entries integer := (SELECT count(*) FROM telephone_chain_on_show(state));
BEGIN
    IF state.beat >= (CASE WHEN entries = 1 THEN 1 ELSE entries + 1 END) THEN
        PERFORM telephone_open_chain(game, state.chain + 1);
        RETURN;
    END IF;
    PERFORM stop_timer(game.room_id, 'beat ' || state.beat);
    UPDATE telephone_games SET beat = beat + 1 WHERE room_id = game.room_id RETURNING * INTO state;
    UPDATE telephone_entries SET shown = true
    WHERE (room_id, chain, position) = (game.room_id, state.chain, state.beat) AND state.beat <= entries;
    PERFORM show_sheet(game.room_id, sheet) FROM telephone_chain_on_show(state)
    WHERE position = state.beat AND sheet IS NOT NULL;
    PERFORM telephone_time_beat(state);
END
$$;
