-- An asker who has something to say or to decide.
CREATE FUNCTION who_am_i_in_hand(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[seat_id] FROM who_am_i_turn(game) WHERE game.phase IN ('asking', 'deciding', 'discussing')
$$;
