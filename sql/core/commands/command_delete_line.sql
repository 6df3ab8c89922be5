-- A game that quotes the chat has an `on_delete_line`. Its summaries outlive it, so every game is asked.
CREATE FUNCTION command_delete_line(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    line chat_lines;
    quoter text;
BEGIN
    PERFORM require_appointed_host(seat);
    SELECT * INTO line FROM chat_lines
    WHERE room_id = seat.room_id AND seq = (message -> 'line')::integer AND seat_id IS NOT NULL;
    IF NOT FOUND THEN
        PERFORM refuse('no_line', 'Nobody wrote a line with that number.');
    END IF;
    PERFORM erase_lines(seat.room_id, line => line.seq);
    FOR quoter IN SELECT kind FROM game_kinds WHERE has_hook(kind, 'on_delete_line') LOOP
        EXECUTE format('SELECT %I($1)', quoter || '_on_delete_line') USING line;
    END LOOP;
END
$$;
