-- A beat lasts long enough to read a sentence aloud, or to see a drawing drawn and laugh. The whole of a chain gets
-- longer where there is more to take in than its two ends. A hold that the host forgets lets go after five minutes.
CREATE FUNCTION telephone_time_beat(game games, state telephone_games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM timers WHERE room_id = game.room_id AND name LIKE 'beat %';
    PERFORM start_timer(game.room_id, 'beat ' || state.beat, CASE
        WHEN state.held THEN 300
        WHEN state.chain > state.chains THEN 10
        ELSE coalesce(
            (
                SELECT coalesce(2.5 + length(text) / 20.0, 6.5) FROM telephone_chain_on_show(game, state)
                ORDER BY number OFFSET state.beat - 1 LIMIT 1
            ),
            CASE telephone_mode(game.settings) ->> 'album' WHEN 'chain' THEN 5 WHEN 'loop' THEN 12 ELSE 8 END
        )
    END);
END
$$;
