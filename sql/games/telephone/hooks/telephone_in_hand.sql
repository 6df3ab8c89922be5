-- Those whom the round waits for.
CREATE FUNCTION telephone_in_hand(game games) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT seat_id FROM telephone_open_entries(game) WHERE NOT done
        INTERSECT
        SELECT id FROM expected_players(game.room_id)
        ORDER BY seat_id
    );
END
$$;
