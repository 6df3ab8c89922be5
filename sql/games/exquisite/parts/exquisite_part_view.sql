-- Pictures are given as paths. Holding a path gives no right to it: each fetch is judged again.
CREATE FUNCTION exquisite_part_view(game games, held pieces) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    above pieces := exquisite_part_above(game, held);
    changes integer := (SELECT edition FROM sheets WHERE room_id = game.room_id AND id = above.sheet_id);
    folder text := '/api/rooms/' || (SELECT code FROM rooms WHERE id = game.room_id) || '/picture';
    at_step text := '?step=' || game.step;
    saved boolean := held.uploaded OR (SELECT count > 0 FROM sheets WHERE room_id = game.room_id AND id = held.sheet_id);
BEGIN
    RETURN jsonb_build_object(
        'figure', held.group_no,
        'sheet', CASE WHEN NOT held.uploaded THEN held.sheet_id END,
        'source', CASE WHEN has_content(above) AND held.maker_id = appointed_host(game.room_id)
            THEN jsonb_build_object('id', above.id, 'seat', above.maker_id)
        END,
        'peep', CASE WHEN above.id IS NOT NULL THEN folder || '/peep' || concat(at_step, '&edition=' || nullif(changes, 0)) END,
        'draft', CASE WHEN saved THEN folder || at_step END,
        'draft_ink', CASE WHEN saved THEN folder || '/ink' || at_step END
    );
END
$$;
