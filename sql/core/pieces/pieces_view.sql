-- What hangs in a finished game's gallery. A piece's caption is the text that it was made from, unless that hangs too.
CREATE FUNCTION pieces_view(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_strip_nulls(to_jsonb(ARRAY(
        SELECT jsonb_build_object(
            'id', piece.id, 'number', piece.number, 'group', piece.group_no, 'place', piece.place, 'seat', piece.maker_id,
            'text', piece.text, 'sheet', CASE WHEN NOT piece.uploaded THEN piece.sheet_id END,
            'width', nullif(width, 1200), 'height', nullif(height, 800),
            'caption', CASE WHEN NOT (piece.taken_down OR source.shown) THEN coalesce(source.text, '…') END,
            'under', CASE WHEN lies_on IS NOT NULL THEN layers_view(summary.room_id, piece.sheet_id) END,
            'uploaded', nullif(piece.uploaded, false), 'blank', nullif(piece.blank, false),
            'down', nullif(piece.taken_down, false)
        )
        FROM summary_pieces(summary) AS piece
        -- The offsets keep these to one lookup each. Planned as joins for a small room, they take the square of a big one.
        LEFT JOIN LATERAL (
            SELECT * FROM pieces WHERE room_id = summary.room_id AND id = piece.follows AND sheet_id IS NULL OFFSET 0
        ) AS source ON true
        LEFT JOIN LATERAL (SELECT * FROM sheets WHERE room_id = summary.room_id AND id = piece.sheet_id OFFSET 0) AS sheets ON true
        WHERE piece.shown
        ORDER BY piece.group_no, piece.number, piece.place
    )));
END
$$;
