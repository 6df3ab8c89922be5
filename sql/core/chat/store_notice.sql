-- A full room keeps no more notices.
CREATE FUNCTION store_notice(line chat_lines) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF space_left(line.room_id) > 0 THEN
        PERFORM store_lines(ARRAY[line]);
    END IF;
END
$$;
