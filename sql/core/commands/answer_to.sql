-- Null for a command that has not been applied.
CREATE FUNCTION answer_to(room bigint, seat integer, asked text) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(
        (SELECT answer FROM chat_lines WHERE room_id = room AND seat_id = seat AND command_id = asked),
        (SELECT answer FROM commands WHERE room_id = room AND seat_id = seat AND id = asked)
    );
END
$$;
