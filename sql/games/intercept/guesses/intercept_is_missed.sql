CREATE FUNCTION intercept_is_missed(turn intercept_turns) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT turn.revealed AND turn.own_guess IS DISTINCT FROM turn.code
$$;
