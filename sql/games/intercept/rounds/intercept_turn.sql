-- The turn whose code is in play; a row of nulls when there is none.
CREATE FUNCTION intercept_turn(game games) RETURNS intercept_turns
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn intercept_turns;
BEGIN
    SELECT intercept_turns.* INTO turn
    FROM intercept_games JOIN intercept_turns USING (room_id, round, team)
    WHERE room_id = game.room_id;
    RETURN turn;
END
$$;
