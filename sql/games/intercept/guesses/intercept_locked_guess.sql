CREATE FUNCTION intercept_locked_guess(turn intercept_turns, side text) RETURNS integer[]
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE side WHEN turn.team THEN turn.own_guess ELSE turn.rival_guess END
$$;
