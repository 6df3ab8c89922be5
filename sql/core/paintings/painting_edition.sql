-- Differs whenever the picture would. Number 0 is the cover of the summary's link, which also follows the hearts.
CREATE FUNCTION painting_edition(summary_key uuid, wanted integer) RETURNS integer
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    summary summaries := find_summary(summary_key);
    changes integer := (
        SELECT coalesce(sum((SELECT edition FROM sheets WHERE room_id = piece.room_id AND id = piece.sheet_id)), 0)
        FROM summary_pieces(summary) AS piece
        WHERE wanted IN (0, piece.number)
    );
BEGIN
    RETURN CASE WHEN wanted = 0 THEN hashtext(concat(summary_preview(summary_key) -> 'covers', changes)) ELSE changes END;
END
$$;
