-- Each figure is an act of the closing show. A game that was cut short shows those that anyone drew on.
-- A path changes with its picture, so that a browser fetches it again. Even an empty sheet has one, since its last
-- ink may come after the summary is stored.
CREATE FUNCTION exquisite_gallery(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    folder text := '/api/summaries/' || game.summary;
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_object(
            'figure', held.figure,
            'image', concat(folder, '/figures/', held.figure, '?edition=' || nullif(wipes + coalesce(sum(edition), 0), 0)),
            'unfolds', show_cue(game, row_number() OVER in_turn - 1, count(*) OVER ()),
            'until', show_cue(game, row_number() OVER in_turn, count(*) OVER ()),
            'parts', jsonb_agg(jsonb_build_object(
                'artist', CASE WHEN held.done OR is_drawn THEN held.artist_id END,
                'blank', NOT is_drawn,
                'sheet', paper.id,
                'replaces', CASE WHEN picture.part IS NOT NULL THEN held.sheet_id END,
                'ink', CASE
                    WHEN paper.id IS NOT NULL THEN concat(folder, '/sheets/', paper.id, '?edition=' || nullif(edition, 0))
                    WHEN picture.ink IS NOT NULL THEN concat(folder, '/figures/', held.figure, '/ink/', held.part)
                END
            ) ORDER BY held.part)
        )
        FROM exquisite_parts AS held
        JOIN exquisite_figures AS whole
            ON (whole.room_id, whole.first_step, whole.figure) = (game.room_id, game.first_step, held.figure)
        LEFT JOIN exquisite_pictures AS picture
            ON (picture.room_id, picture.first_step, picture.figure, picture.part)
                = (game.room_id, game.first_step, held.figure, held.part)
        LEFT JOIN sheets AS paper
            ON (paper.room_id, paper.id, paper.drawer_id) = (game.room_id, held.sheet_id, held.artist_id)
                AND picture.part IS NULL AND paper.audience IS NULL
        CROSS JOIN LATERAL (SELECT NOT coalesce(picture.blank, paper.blank, paper.count = 0, true)) AS verdict (is_drawn)
        WHERE held.room_id = game.room_id
        GROUP BY held.figure, wipes
        HAVING game.ending = 'played' OR bool_or(is_drawn)
        WINDOW in_turn AS (ORDER BY held.figure)
        ORDER BY held.figure
    ));
END
$$;
