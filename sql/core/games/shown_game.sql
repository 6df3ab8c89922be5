-- A row of nulls for the lobby.
CREATE FUNCTION shown_game(room bigint) RETURNS games
LANGUAGE plpgsql STABLE AS $$
DECLARE
    game games;
BEGIN
    SELECT * INTO game FROM games WHERE room_id = room;
    RETURN game;
END
$$;
