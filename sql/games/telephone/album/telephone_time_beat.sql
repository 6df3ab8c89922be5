-- A beat lasts long enough to read a sentence aloud, or to see a drawing drawn and laugh. A hold that the host forgets
-- lets go after five minutes.
CREATE FUNCTION telephone_time_beat(game games, state telephone_games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM stop_timer(state.room_id, 'beat ' || state.beat);
    PERFORM start_timer(state.room_id, 'beat ' || state.beat, CASE
        WHEN state.held THEN 300
        WHEN state.chain > state.chains THEN 10
        ELSE coalesce((
            SELECT coalesce(2.5 + length(text) / 20.0, 6.5) FROM telephone_chain_on_show(game, state)
            ORDER BY number OFFSET state.beat - 1 LIMIT 1
        ), 5)
    END);
END
$$;
