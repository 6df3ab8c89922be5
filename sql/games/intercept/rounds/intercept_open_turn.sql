-- The turn whose code this seat holds and nobody else has seen; a row of nulls when there is none.
CREATE FUNCTION intercept_open_turn(game games, seat integer) RETURNS intercept_turns
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn intercept_turns;
BEGIN
    SELECT * INTO turn FROM intercept_turns WHERE room_id = game.room_id AND codemaster_id = seat AND NOT revealed;
    RETURN turn;
END
$$;
