-- A seat has one socket, and the newest wins. A change of socket alone changes no view.
CREATE FUNCTION connect_seat(seat seats, worker uuid, connection bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
BEGIN
    IF NOT EXISTS (SELECT FROM workers WHERE id = worker AND lease_until > game_now()) THEN
        PERFORM refuse('come_back', 'This server is not taking sockets just now.');
    ELSIF seat.status = 'gone' AND free_seats(room, seat.role) = 0 THEN
        PERFORM refuse('room_full', 'Your place was taken while you were away.');
    END IF;
    PERFORM ring(room, 'x' || id) FROM connections WHERE room_id = room AND seat_id = seat.id;
    INSERT INTO connections (room_id, seat_id, id, worker_id) VALUES (room, seat.id, connection, worker)
    ON CONFLICT (room_id, seat_id) DO UPDATE SET id = excluded.id, worker_id = excluded.worker_id;
    PERFORM hand_pen(seat, connection);
    IF seat.status = 'connected' THEN
        UPDATE seats SET due_at = NULL WHERE room_id = room AND id = seat.id AND due_at IS NOT NULL;
        PERFORM reschedule(room);
        RETURN;
    END IF;
    UPDATE seats SET status = 'connected', present_since = game_now(), due_at = NULL, walked_out = false
    WHERE room_id = room AND id = seat.id;
    DELETE FROM claims WHERE room_id = room AND seat_id = seat.id;
    IF seat.present_since IS NULL OR seat.walked_out THEN
        PERFORM announce_passage(seat, 'joined', '{{name}} joined.');
    END IF;
    PERFORM note_activity(room) WHERE NOT seat.computer;
    PERFORM settle(room);
END
$$;
