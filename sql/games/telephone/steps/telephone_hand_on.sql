-- Gives every place its task. Once the chains have been all the way round they go round again in the same order, which
-- keeps each as far from its last visit as can be. No third is torn twice running.
CREATE FUNCTION telephone_hand_on(game games, state telephone_games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    mode jsonb := telephone_mode(game.settings);
    places integer := (SELECT count(*) FROM telephone_places WHERE room_id = room);
    shift integer := CASE WHEN mode ? 'own_chain' THEN 0 ELSE telephone_shift((state.round - 1) % places + 1, places) END;
    dealt record;
BEGIN
    FOR dealt IN
        SELECT work, array_agg(seat_id) AS workers, array_agg(chain) AS chains, array_agg(given) AS sources,
            array_agg(lower) AS lowers
        FROM (SELECT seat_id, 1 + (place + shift) % places AS chain FROM telephone_places WHERE room_id = room ORDER BY 1) AS held,
            telephone_next_task(game, mode, chain, state.round = state.rounds)
        GROUP BY work
    LOOP
        PERFORM give_tasks(room, dealt.workers, dealt.work, dealt.chains, dealt.sources);
        PERFORM lay_sheet(room, (piece_in_hand(room, worker)).sheet_id, lower, CASE WHEN mode ? 'torn' THEN (
            SELECT coalesce(torn + 1 + floor(2 * dice()), floor(3 * dice()))::integer % 3 FROM sheets
            WHERE room_id = room AND id = lower
        ) END)
        FROM unnest(dealt.workers, dealt.lowers) AS laid (worker, lower)
        WHERE lower IS NOT NULL;
    END LOOP;
    UPDATE pieces SET place = state.round WHERE room_id = room AND id = ANY (ARRAY(SELECT piece FROM tasks WHERE room_id = room));
    PERFORM show_sheet(room, (piece_by_id(room, follows)).sheet_id, ARRAY[maker_id]) FROM pieces_in_hand(room)
    WHERE mode ->> 'handed' IN ('beside', 'ghost');
END
$$;
