-- The audience for the secrets that a referee may see. It is empty unless a running game has one.
CREATE FUNCTION referees(game games) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT referee FROM rooms, referee_of(rooms) AS referee
        WHERE id = game.room_id AND refereed AND game.ending IS NULL AND referee IS NOT NULL
    );
END
$$;
