-- A wiped drawing is listed with its blank sheet. A removed player's are not.
CREATE FUNCTION sketch_gallery(summary summaries) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('gallery', ARRAY(
        SELECT details || jsonb_build_object(
            'round', number,
            'word', coalesce((piece_by_id(summary.room_id, follows)).text, '…'),
            'drawer', maker_id,
            'sheet', sheet_id,
            'wrong', ARRAY(
                SELECT jsonb_build_object('seat', maker_id, 'text', text) FROM summary_pieces(summary)
                WHERE group_no = drawing.number AND line IS NOT NULL AND NOT taken_down
                ORDER BY id
            )
        )
        FROM summary_pieces(summary) AS drawing
        WHERE shown AND maker_id NOT IN (SELECT id FROM seats WHERE room_id = summary.room_id AND erased)
        ORDER BY number
    )) || CASE
        WHEN summary.game ? 'teams' THEN jsonb_build_object('teams', coalesce(sketch_ranked_teams(summary), '[]')) ELSE '{}'
    END
$$;
