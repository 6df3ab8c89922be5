-- The phase's timer and the host's skip do the same.
CREATE FUNCTION exquisite_on_deadline(game games, _timer text) RETURNS void
LANGUAGE sql AS $$
    SELECT exquisite_fold(game)
$$;
