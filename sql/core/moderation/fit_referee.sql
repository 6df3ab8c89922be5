-- The host, while they watch. Roles change only between games, so a referee cannot take a secret into play.
CREATE FUNCTION fit_referee(room rooms) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF NOT room.refereed THEN
        RETURN NULL;
    END IF;
    RETURN (
        SELECT id FROM seats WHERE room_id = room.id AND id = room.host_id AND role = 'spectator' AND NOT is_lent(seats)
    );
END
$$;
