-- When time alone next changes who is in the room, at its door or in charge.
CREATE FUNCTION seats_deadline(room bigint) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN least(
        (SELECT min(seat_deadline(seats)) FROM seats WHERE room_id = room AND due_at IS NOT NULL),
        (SELECT stand_in_at FROM rooms WHERE id = room),
        door_deadline(room)
    );
END
$$;
