-- Whose work a seat was handed. With `signed` everyone is told. The host is told whose each piece is, to take it down.
CREATE FUNCTION telephone_makers_view(game games, entry pieces, given pieces, lower integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
    is_host boolean := entry.maker_id = appointed_host(room);
BEGIN
    RETURN jsonb_build_object(
        'handed_by', CASE WHEN game.settings @> '{"signed": true}' THEN (
            SELECT maker_id FROM game_pieces(game) AS earlier
            WHERE group_no = entry.group_no AND (id = entry.follows OR sheet_id = lower) AND NOT taken_down
            ORDER BY id DESC
            LIMIT 1
        ) END,
        'source', CASE WHEN is_host AND given.id IS NOT NULL THEN jsonb_build_object('id', given.id, 'seat', given.maker_id) END,
        'beneath', ARRAY(
            SELECT jsonb_build_object('id', id, 'seat', maker_id) FROM game_pieces(game)
            WHERE is_host AND lower IS NOT NULL AND group_no = entry.group_no AND NOT taken_down
                AND sheet_id IN (SELECT (layer).id FROM layers_under(room, entry.sheet_id))
            ORDER BY id
        )
    );
END
$$;
