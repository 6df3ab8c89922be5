-- A newer claim on a seat replaces the older one under a new id, so the host never admits one they did not see.
-- An owner alone in an open room has nobody to ask, and loses nothing if the claim is a stranger's. While a game waits for
-- other people the seat holds secrets, and one of them must say yes.
CREATE FUNCTION claim_seat(typed text, seat_name text, token bytea, asker bytea DEFAULT NULL) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
    seat seats := seat_by_name(room, seat_name);
    stored rooms;
BEGIN
    PERFORM require_unbarred(room, asker, seat.role);
    IF seat.id IS NULL THEN
        PERFORM refuse('no_seat', 'Nobody of that name has a seat in this room.');
    ELSIF seat.status = 'connected' OR seat.computer THEN
        PERFORM refuse_taken_name(room, seat.name);
    END IF;
    INSERT INTO claims (room_id, seat_id, id, token_hash, browser, lapses_at)
    VALUES (room, seat.id, next_door_number(room), token, asker, request_lapses_at())
    ON CONFLICT (room_id, seat_id) DO UPDATE
    SET (id, token_hash, browser, lapses_at) = (excluded.id, excluded.token_hash, excluded.browser, excluded.lapses_at);
    SELECT * INTO stored FROM rooms WHERE id = room;
    IF stored.auto_admit OR (
        seat.id = stored.owner_id AND NOT stored.locked AND NOT stored.host_admits
        AND NOT EXISTS (SELECT FROM seats WHERE room_id = room AND has_a_say(seats))
        AND NOT EXISTS (
            SELECT FROM players(room) AS other
            WHERE is_person(other) AND other.id <> seat.id AND (running_game(room)).room_id IS NOT NULL
        )
    ) THEN
        PERFORM grant_claim(seat, agreed => stored.auto_admit);
    END IF;
    PERFORM settle(room);
    RETURN ticket(seat);
END
$$;
