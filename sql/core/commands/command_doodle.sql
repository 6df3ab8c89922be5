-- Gives the seat a sheet on the pad. One that it has already is kept, unless it is full.
CREATE FUNCTION command_doodle(seat seats, _message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    most_bytes CONSTANT integer := 131072;
    room rooms;
    held sheets;
    fresh integer;
BEGIN
    SELECT * INTO room FROM rooms WHERE id = seat.room_id;
    IF NOT has_pad(room) OR (shown_game(room.id)).kind IS NOT NULL THEN
        PERFORM refuse('no_pad', 'The pad has been put away.');
    END IF;
    SELECT * INTO held FROM doodles(room) WHERE drawer_id = seat.id;
    -- No hand fills a sheet in half a minute, and a program may not flood the room by filling one after another.
    IF held.bytes_left >= 64 AND held.count < most_chunks() OR held.on_pad_since > seconds_from_now(-30) THEN
        RETURN;
    END IF;
    PERFORM make_way_on_pad(room, seat.id);
    fresh := new_sheet(room.id, seat.id, NULL, 720, 480);
    UPDATE sheets SET
        on_pad_since = game_now(), bytes_given = least(bytes_given, most_bytes), bytes_left = least(bytes_left, most_bytes)
    WHERE room_id = room.id AND id = fresh;
END
$$;
