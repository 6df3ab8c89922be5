-- Those whom the step waits for. Someone who has dropped out is waited for only briefly.
CREATE FUNCTION working_seats(room bigint) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT seat_id FROM tasks WHERE room_id = room AND NOT done
        INTERSECT
        (SELECT id FROM seats WHERE room_id = room AND status = 'connected' UNION ALL SELECT seat_id FROM brief_absences(room))
        ORDER BY seat_id
    );
END
$$;
