-- Pictures are given as paths. Holding a path gives no right to it: each fetch is judged again.
CREATE FUNCTION exquisite_part_view(game games, held exquisite_parts) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    paper sheets := exquisite_paper(game, held);
    above sheets := exquisite_paper(game, exquisite_part_above(held));
    folder text := '/api/rooms/' || (SELECT code FROM rooms WHERE id = game.room_id) || '/picture';
    at_step text := '?step=' || game.step;
    saved boolean := paper.count > 0 OR EXISTS (SELECT FROM exquisite_uploads(game, held.figure) WHERE part = held.part);
BEGIN
    RETURN jsonb_build_object(
        'figure', held.figure,
        'sheet', paper.id,
        'peep', CASE WHEN held.part > 1 THEN folder || '/peep' || concat(at_step, '&edition=' || nullif(above.edition, 0)) END,
        'draft', CASE WHEN saved THEN folder || at_step END,
        'draft_ink', CASE WHEN saved THEN folder || '/ink' || at_step END
    );
END
$$;
