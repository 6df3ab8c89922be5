-- A chain has a beat for each entry and then one for the whole, if it has more than one. A loop has only that last.
CREATE FUNCTION telephone_beats(game games, state telephone_games, OUT first integer, OUT last integer)
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN telephone_mode(game.settings) ->> 'album' = 'loop' THEN whole ELSE 1 END, whole
    FROM (
        SELECT CASE WHEN count(*) > 1 THEN count(*)::integer + 1 ELSE 1 END FROM telephone_chain_on_show(game, state)
    ) AS counted (whole)
$$;
