CREATE FUNCTION command_delete_line(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
    doomed integer := (message -> 'line')::integer;
BEGIN
    PERFORM require_appointed_host(seat);
    IF NOT EXISTS (SELECT FROM chat_lines WHERE room_id = room AND seq = doomed AND seat_id IS NOT NULL) THEN
        PERFORM refuse('no_line', 'Nobody wrote a line with that number.');
    END IF;
    PERFORM erase_lines(room, line => doomed);
    PERFORM take_down(room, ARRAY[id]) FROM pieces WHERE room_id = room AND line = doomed;
END
$$;
