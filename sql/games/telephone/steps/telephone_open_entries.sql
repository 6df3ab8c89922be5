-- The work that is out just now.
CREATE FUNCTION telephone_open_entries(game games) RETURNS SETOF telephone_entries
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT * FROM telephone_entries
    WHERE room_id = game.room_id AND game.phase IN ('writing', 'drawing', 'describing')
        AND round = (SELECT round FROM telephone_games WHERE room_id = game.room_id);
END
$$;
