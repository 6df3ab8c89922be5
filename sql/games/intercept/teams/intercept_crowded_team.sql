-- The team, if any, that so many have picked that the other cannot have two players, or one in the game for three.
CREATE FUNCTION intercept_crowded_team(game games) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    here integer := (SELECT count(*) FROM connected_players(game.room_id));
BEGIN
    RETURN (
        SELECT side FROM unnest(ARRAY['a', 'b']) AS side
        WHERE cardinality(intercept_present(game, side)) > greatest(2, here - 2)
    );
END
$$;
