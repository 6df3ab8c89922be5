-- Marks the line that the seat has just said as a wrong guess.
CREATE FUNCTION sketch_note_miss(turn sketch_rounds, seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO sketch_misses (room_id, round, seq)
    SELECT turn.room_id, turn.number, seq FROM chat_lines
    WHERE room_id = turn.room_id AND seq = (SELECT last_line FROM rooms WHERE id = turn.room_id) AND seat_id = seat.id
    ON CONFLICT DO NOTHING;
END
$$;
