-- One that nobody in the room has had. A crowd that uses them all up gets them again with a number.
CREATE FUNCTION dealt_name(room rooms) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    dealt text;
    lap integer := 0;
BEGIN
    WHILE dealt IS NULL LOOP
        lap := lap + 1;
        SELECT candidate INTO dealt
        FROM friendly_names(room.language) AS friendly, concat_ws(' ', friendly, nullif(lap, 1)) AS candidate
        WHERE name_key(candidate) <> ALL (ARRAY(
            SELECT seats.name_key FROM seats WHERE room_id = room.id AND name IS NOT NULL
        ))
        ORDER BY dice()
        LIMIT 1;
    END LOOP;
    RETURN dealt;
END
$$;
