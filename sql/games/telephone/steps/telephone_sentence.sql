-- From the built-in list or, half of the time, from the room's own words if it has any.
CREATE FUNCTION telephone_sentence(game games) RETURNS text
LANGUAGE sql AS $$
    SELECT draw_word(game, CASE WHEN dice() < 0.5 THEN 'only' ELSE 'off' END, NULL, '{}')
$$;
