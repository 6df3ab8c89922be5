CREATE FUNCTION store_summary(finished games, last_sheet integer) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO summaries (
        room_id, first_step, step, key, kind, finished_at, sheets, scores, dropped, is_won, feats, game, results
    )
    SELECT
        finished.room_id, finished.first_step, finished.step, finished.summary, finished.kind, wall_now(),
        int4range(finished.first_sheet, last_sheet + 1), jsonb_object_agg(seat_id, score),
        ARRAY(SELECT id FROM players(finished.room_id) WHERE status = 'removed'), is_won(finished), game_feats(finished),
        game_frame(finished) - '{awards, hearts, editions}'::text[] || game_view(finished, NULL), game_results(finished)
    FROM game_players
    WHERE room_id = finished.room_id
$$;
