-- Takes one line, or all by and about a seat `after` a line, from everyone. The rows stay, for their numbers and for the
-- operator. Browsers hear of it in the chat itself, so one that is offline hears when it catches up.
CREATE FUNCTION erase_lines(room bigint, line integer DEFAULT NULL, seat integer DEFAULT NULL, after integer DEFAULT NULL)
RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE chat_lines SET audience = '{}'
    WHERE room_id = room AND audience IS DISTINCT FROM '{}' AND notice IS DISTINCT FROM 'erased'
        AND seq BETWEEN coalesce(line, after + 1, 0) AND coalesce(line, 2147483647)
        AND (seq = line OR seat_id = seat OR details -> 'seat' = to_jsonb(seat));
    IF FOUND THEN
        PERFORM announce(
            room, 'erased', 'Some chat was deleted.',
            jsonb_strip_nulls(jsonb_build_object('line', line, 'by', seat, 'after', after))
        );
    END IF;
END
$$;
