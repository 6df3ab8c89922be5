-- Works out the winners and awards of the room's finished games, or of the one that is named, and the tally of wins.
-- Whoever or whatever has been taken out counts as if it had gone before the end.
CREATE FUNCTION rerank(room bigint, wanted uuid DEFAULT NULL) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    tally jsonb;
BEGIN
    UPDATE summaries SET
        winners = ARRAY(SELECT seat_id FROM standings(room, key) WHERE is_top AND is_won ORDER BY seat_id),
        awards = decide_awards(summaries)
    WHERE room_id = room AND key = coalesce(wanted, key);
    SELECT jsonb_object_agg(winner, wins) INTO tally
    FROM (SELECT winner, count(*) AS wins FROM summaries, unnest(winners) AS winner WHERE room_id = room GROUP BY winner) AS won;
    UPDATE seats SET wins = coalesce((tally ->> id::text)::integer, 0)
    WHERE room_id = room AND wins <> coalesce((tally ->> id::text)::integer, 0);
END
$$;
