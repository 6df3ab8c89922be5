-- A game that was cut short shows the figures that anyone drew on.
CREATE FUNCTION exquisite_shown_figures(room bigint, first integer, ending text) RETURNS SETOF integer
LANGUAGE sql STABLE AS $$
    SELECT number FROM pieces WHERE room_id = room AND first_step = first AND shown
    GROUP BY number
    HAVING ending = 'played' OR bool_or(NOT blank)
$$;
