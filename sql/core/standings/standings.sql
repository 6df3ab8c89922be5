-- The one ranking: of the game on show or, given its key, of a summary. Equal scores share a place. Whoever was removed
-- `is_out`, and has none, but a computer that is dismissed after the end keeps its own.
-- The best score `is_top` if it is above nothing, even in a game that shows no places.
CREATE FUNCTION standings(room bigint, wanted uuid DEFAULT NULL)
RETURNS TABLE (seat_id integer, score integer, place bigint, is_top boolean, is_out boolean)
LANGUAGE sql STABLE AS $$
    WITH earned (kind, seat_id, score, is_out) AS (
        SELECT kind, seat_id, score - coalesce((lost ->> seat_id::text)::integer, 0),
            seat_id IN (SELECT id FROM seats WHERE room_id = room AND status = 'removed')
        FROM games CROSS JOIN lost_points(room, first_step) AS lost JOIN game_players USING (room_id)
        WHERE room_id = room AND wanted IS NULL AND summary IS NULL
        UNION ALL
        SELECT kind, seat::integer, score::integer - coalesce((lost ->> seat)::integer, 0),
            seat::integer = ANY (dropped) OR seat::integer IN (SELECT id FROM seats WHERE room_id = room AND erased)
        FROM summaries, lost_points(room, first_step) AS lost, jsonb_each_text(scores) AS kept (seat, score)
        WHERE key = coalesce(wanted, (SELECT summary FROM games WHERE room_id = room))
    ), ranked AS (
        SELECT *, CASE WHEN NOT is_out THEN rank() OVER (ORDER BY is_out, score DESC) END AS place FROM earned
    )
    SELECT seat_id, score, CASE WHEN (description -> 'scored')::boolean THEN place END,
        NOT is_out AND place = 1 AND score > 0, is_out
    FROM ranked JOIN game_kinds USING (kind)
$$;
