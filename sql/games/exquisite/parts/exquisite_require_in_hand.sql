-- A pause does not stop an upload: the last lines before it may still be on their way.
CREATE FUNCTION exquisite_require_in_hand(held pieces) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT done FROM tasks WHERE room_id = held.room_id AND seat_id = held.maker_id) THEN
        PERFORM refuse('wrong_phase', 'You have handed this part in. Take it back to draw on.');
    END IF;
END
$$;
