-- Counts a guess that was not right, with the line that the seat has just said, if the room has chat.
CREATE FUNCTION sketch_note_miss(turn sketch_rounds, seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO sketch_misses (room_id, round, seat_id, seq)
    VALUES (turn.room_id, turn.number, seat.id, (SELECT last_line FROM rooms WHERE id = turn.room_id AND chat <> 'off'));
END
$$;
