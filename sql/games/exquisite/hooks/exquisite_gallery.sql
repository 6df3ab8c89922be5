-- Each figure is an act of the closing show. A path changes with its picture, so that a browser fetches it again.
CREATE FUNCTION exquisite_gallery(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    folder text := '/api/summaries/' || summary.key;
    since bigint := (summary.game -> 'since')::bigint;
BEGIN
    RETURN jsonb_build_object('figures', ARRAY(
        SELECT jsonb_build_object(
            'figure', figure,
            'image', concat(folder, '/figures/', figure, '?edition=' || nullif(sum(edition), 0)),
            'unfolds', show_cue(since, row_number() OVER in_turn - 1, count(*) OVER ()),
            'until', show_cue(since, row_number() OVER in_turn, count(*) OVER ()),
            'parts', jsonb_agg(jsonb_build_object(
                'artist', CASE WHEN NOT blank OR details IS DISTINCT FROM '{"unfinished": true}' THEN maker_id END,
                'blank', has_content(made) IS NOT TRUE,
                'sheet', CASE WHEN NOT uploaded THEN sheet_id END,
                'replaces', CASE WHEN uploaded THEN sheet_id END,
                'ink', CASE
                    WHEN NOT uploaded THEN concat(folder, '/sheets/', sheet_id, '?edition=' || nullif(edition, 0))
                    WHEN uploads.ink IS NOT NULL THEN concat(folder, '/figures/', figure, '/ink/', part)
                END
            ) ORDER BY part)
        )
        FROM exquisite_shown_figures(summary.room_id, summary.first_step, summary.game ->> 'ending') AS figure
        CROSS JOIN generate_series(1, 3) AS part
        LEFT JOIN pieces AS made
            ON (made.room_id, made.first_step, number, place) = (summary.room_id, summary.first_step, figure, part)
        LEFT JOIN sheets ON sheets.room_id = summary.room_id AND sheets.id = sheet_id
        LEFT JOIN uploads ON uploads.room_id = summary.room_id AND uploads.piece = made.id
        GROUP BY figure
        WINDOW in_turn AS (ORDER BY figure)
        ORDER BY figure
    ));
END
$$;
