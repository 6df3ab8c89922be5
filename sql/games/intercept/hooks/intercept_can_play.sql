-- Sending a code takes two: one to write and one to read. Intercepting and the tiebreak take one.
CREATE FUNCTION intercept_can_play(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state intercept_games := intercept_state(game);
BEGIN
    IF game.phase = 'teams' THEN
        RETURN (SELECT count(*) FROM connected_players(game.room_id)) >= 3;
    END IF;
    RETURN (
        SELECT bool_and(
            cardinality(intercept_present(game, side))
                >= CASE WHEN side = state.interceptor OR game.phase = 'tiebreak' THEN 1 ELSE 2 END
        )
        FROM unnest(ARRAY['a', 'b']) AS side
    );
END
$$;
