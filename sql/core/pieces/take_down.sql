-- Deletes what is in these pieces, for good. Everything else only refers to a piece, so it goes from every screen,
-- summary and file at once, with the hearts of the picture that it is part of, the points that it earned and the chat line
-- that says the same.
CREATE FUNCTION take_down(room bigint, doomed integer[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM wipe_ink(room, ARRAY(SELECT sheet_id FROM pieces WHERE room_id = room AND id = ANY (doomed) AND sheet_id > 0));
    PERFORM erase_lines(room, line => line) FROM pieces WHERE room_id = room AND id = ANY (doomed) AND line > 0;
    DELETE FROM kept_galleries WHERE room_id = room;
    DELETE FROM uploads WHERE room_id = room AND piece = ANY (doomed);
    WITH pictures AS (
        UPDATE pieces SET taken_down = true, text = NULL WHERE room_id = room AND id = ANY (doomed)
        RETURNING first_step, number
    ), unpainted AS (
        DELETE FROM paintings USING pictures
        WHERE room_id = room AND paintings.first_step = pictures.first_step AND paintings.number IN (0, pictures.number)
    )
    DELETE FROM hearts WHERE room_id = room AND piece IN (
        SELECT id FROM pieces JOIN pictures USING (first_step, number) WHERE room_id = room
    );
    PERFORM restart_tasks(room, doomed);
    PERFORM rerank(room);
END
$$;
