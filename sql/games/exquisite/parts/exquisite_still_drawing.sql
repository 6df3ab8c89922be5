-- An artist who has dropped out is waited for only briefly.
CREATE FUNCTION exquisite_still_drawing(game games) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT artist_id FROM exquisite_parts
        WHERE room_id = game.room_id AND step = game.step AND NOT done
            AND artist_id IN (SELECT id FROM expected_players(game.room_id))
        ORDER BY artist_id
    );
END
$$;
