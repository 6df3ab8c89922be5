CREATE FUNCTION seat_from_queue(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET role = 'player', queue_number = NULL, seated_at_step = (SELECT last_step FROM rooms WHERE id = seat.room_id)
    WHERE room_id = seat.room_id AND id = seat.id;
    PERFORM tell_player(seat.room_id, seat.id, 'seated', 'It is your turn in the queue: you are a player now.');
END
$$;
