CREATE FUNCTION intercept_is_intercepted(turn intercept_turns) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT turn.revealed AND turn.rival_guess IS NOT DISTINCT FROM turn.code
$$;
