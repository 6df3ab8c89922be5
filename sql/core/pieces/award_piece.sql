-- Points that a piece earns its maker, and that go with it if it is taken down.
CREATE FUNCTION award_piece(room bigint, piece integer, earned integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    maker integer;
BEGIN
    UPDATE pieces SET points = points + earned WHERE room_id = room AND id = piece AND maker_id IS NOT NULL
    RETURNING maker_id INTO maker;
    PERFORM add_score(room, maker, earned);
END
$$;
