-- In a crowd, a whole list of those at work would send everyone's every move to everyone.
CREATE FUNCTION showdown_public_view(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'round', round, 'prompt', quote(prompt), 'offered', '[]'::jsonb,
        'source', (
            SELECT jsonb_build_object('id', id, 'seat', maker_id) FROM piece_by_id(room_id, prompt)
            WHERE text IS NOT NULL AND game.ending IS NULL
        ),
        'working', working[:30], 'waiting', cardinality(working), 'done', NULL,
        'ready', cardinality(done_seats(room_id))
            + (SELECT count(picked) FROM showdown_ballots WHERE room_id = game.room_id AND pieces = '{}'),
        'reveal_ends', CASE WHEN game.phase = 'result' THEN unix_ms(game.since) + 1000 * reveal_seconds END,
        'finalists', ARRAY(
            SELECT jsonb_build_object('piece', piece, 'sheet', sheet) || CASE WHEN game.phase = 'result' THEN jsonb_build_object(
                'seat', artist, 'place', place, 'percent', round(100 * share), 'points', points
            ) ELSE '{}' END
            FROM showdown_entries
            WHERE room_id = game.room_id AND finalist AND NOT (piece_by_id(room_id, piece)).taken_down
            ORDER BY piece
        )
    )
    FROM showdown_games, showdown_working(game) AS working
    WHERE room_id = game.room_id
$$;
