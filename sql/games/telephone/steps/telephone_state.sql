CREATE FUNCTION telephone_state(game games) RETURNS telephone_games
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT telephone_games FROM telephone_games WHERE room_id = game.room_id);
END
$$;
