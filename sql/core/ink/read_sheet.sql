-- Null once the seat's counter is past `most` in a minute. A crowd asks all at once, so this is a request's only call.
CREATE FUNCTION read_sheet(typed text, token bytea, sheet bigint, counter text, most integer) RETURNS bytea
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    reader seats := seat_by_token(find_room(typed), token);
BEGIN
    IF (count_hits(counter, 60, 1) -> 'hits')::integer > most THEN
        RETURN NULL;
    END IF;
    RETURN visible_ink(reader.room_id, sheet, reader.id);
END
$$;
