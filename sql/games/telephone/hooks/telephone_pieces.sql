CREATE FUNCTION telephone_pieces(game games) RETURNS TABLE (piece integer, maker integer)
LANGUAGE sql STABLE AS $$
    SELECT telephone_piece(entry), author_id FROM telephone_entries AS entry
    WHERE room_id = game.room_id AND shown AND telephone_counts(entry)
$$;
