-- The part that a seat has in hand at this step. A row of nulls if it has none.
CREATE FUNCTION exquisite_part(game games, seat integer) RETURNS exquisite_parts
LANGUAGE plpgsql STABLE AS $$
DECLARE
    held exquisite_parts;
BEGIN
    SELECT * INTO held FROM exquisite_parts WHERE room_id = game.room_id AND step = game.step AND artist_id = seat;
    RETURN held;
END
$$;
