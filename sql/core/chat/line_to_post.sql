-- The sender and the referee always see a line; with guesses only, nobody else does. With chat off, only a miss is kept,
-- to be counted, and without its words. Null if none is to be stored; one that is holds the command's answer.
CREATE FUNCTION line_to_post(room rooms, seat seats, said text, route line_route, command_id text) RETURNS chat_lines
LANGUAGE plpgsql AS $$
DECLARE
    mode text := chat_mode(room, seat);
    line chat_lines;
BEGIN
    IF route.channel IS NULL OR (mode = 'off' AND route.missed_sheet IS NULL) THEN
        RETURN NULL;
    ELSIF mode = 'off' THEN
        said := '';
        line.audience := '{}';
    ELSIF mode = 'guesses' OR route.audience IS NOT NULL THEN
        line.audience := CASE WHEN mode = 'on' THEN array_remove(route.audience, seat.id) END;
        line.audience := array_remove(line.audience || seat.id || referee_of(room), NULL);
    END IF;
    IF is_filtered(room) THEN
        PERFORM filter_line(room, seat, said);
    END IF;
    line.room_id := room.id;
    line.seat_id := seat.id;
    line.name := seat.name;
    line.channel := route.channel;
    line.text := said;
    line.command_id := command_id;
    line.answer := route.answer;
    line.missed_sheet := route.missed_sheet;
    RETURN line;
END
$$;
