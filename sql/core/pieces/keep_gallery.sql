-- Every heart makes a new view, and a crowd's gallery is too big to hang again for each.
CREATE FUNCTION keep_gallery(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM kept_galleries WHERE room_id = game.room_id) THEN
        INSERT INTO kept_galleries (room_id, first_step, hung)
        SELECT room_id, first_step, hang_gallery(summaries) FROM summaries WHERE key = game.summary;
    END IF;
END
$$;
