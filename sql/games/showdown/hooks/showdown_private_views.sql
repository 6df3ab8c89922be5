CREATE FUNCTION showdown_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    RETURN QUERY
    SELECT ARRAY[seat_id], jsonb_build_object('sheet', held.sheet_id, 'text', held.text, 'done', done)
    FROM tasks, piece_by_id(room, piece) AS held
    WHERE tasks.room_id = room AND seat_id = ANY (viewers);

    RETURN QUERY
    SELECT array_agg(seat_id), jsonb_build_object(
        'offered', ARRAY(
            SELECT jsonb_build_object('piece', piece, 'sheet', (
                SELECT sheet FROM showdown_entries WHERE room_id = room AND piece = listed.piece
            ))
            FROM unnest(showdown_offered(game.phase, pieces)) AS listed (piece)
        ),
        'pairs_left', CASE WHEN game.phase = 'judging' THEN cardinality(pieces) / 2 END,
        'picked', picked, 'done', pieces = '{}'
    )
    FROM showdown_ballots
    WHERE room_id = room AND seat_id = ANY (viewers)
    GROUP BY pieces, picked;

    RETURN QUERY
    SELECT ARRAY[artist], jsonb_build_object('yours', jsonb_build_object('seen', seen, 'won', won, 'points', points))
    FROM showdown_entries
    WHERE game.phase = 'result' AND room_id = room AND NOT (piece_by_id(room, piece)).taken_down;

    RETURN QUERY
    SELECT lookers, jsonb_build_object('wall', ARRAY(
        SELECT jsonb_build_object('piece', id, 'sheet', sheet_id) FROM showdown_drawings(game) ORDER BY id
    ))
    FROM (SELECT CASE game.phase WHEN 'review' THEN ARRAY[appointed_host(room)] WHEN 'result' THEN showdown_screens(game) END)
        AS wall (lookers)
    WHERE lookers && viewers;
END
$$;
