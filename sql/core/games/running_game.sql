-- A row of nulls when no game is running.
CREATE FUNCTION running_game(room bigint) RETURNS games
LANGUAGE plpgsql STABLE AS $$
DECLARE
    game games;
BEGIN
    SELECT * INTO game FROM games WHERE room_id = room AND ending IS NULL;
    RETURN game;
END
$$;
