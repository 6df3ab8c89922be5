-- A command that is sent again keeps its answer, even when its seat is over its rate.
CREATE FUNCTION stored_answer(room bigint, seat integer, asked text) RETURNS jsonb
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT answer_to(room, seat, asked)
$$;
