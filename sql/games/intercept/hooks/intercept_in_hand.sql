-- Only the codemaster whose code is in play holds anyone up.
CREATE FUNCTION intercept_in_hand(game games) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT ARRAY(SELECT codemaster_id FROM intercept_turn(game) WHERE game.phase = 'coding')
$$;
