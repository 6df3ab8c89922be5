CREATE FUNCTION sketch_in_hand(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT drawer_id FROM sketch_round(game) WHERE game.phase <> 'reveal')
$$;
