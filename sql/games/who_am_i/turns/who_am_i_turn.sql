-- The latest turn; a row of nulls before the first.
CREATE FUNCTION who_am_i_turn(game games) RETURNS who_am_i_turns
LANGUAGE plpgsql STABLE AS $$
DECLARE
    latest who_am_i_turns;
BEGIN
    SELECT * INTO latest FROM who_am_i_turns WHERE room_id = game.room_id ORDER BY number DESC LIMIT 1;
    RETURN latest;
END
$$;
