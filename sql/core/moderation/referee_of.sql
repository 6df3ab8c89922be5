-- Null unless the room has one. Nobody is the referee before the room has been told.
CREATE FUNCTION referee_of(room rooms) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE WHEN room.referee_id = fit_referee(room) THEN room.referee_id END;
END
$$;
