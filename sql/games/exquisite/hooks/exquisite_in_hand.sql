CREATE FUNCTION exquisite_in_hand(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT exquisite_still_drawing(game)
$$;
