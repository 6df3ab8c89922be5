-- By default a step for each player, up to 8, or as many as the mode needs to be worth playing.
CREATE FUNCTION telephone_rounds(settings jsonb, players integer) RETURNS integer
LANGUAGE sql STABLE AS $$
    SELECT coalesce(
        (settings ->> 'steps')::integer, greatest(least(players, 8), (telephone_mode(settings) -> 'least_steps')::integer)
    )
$$;
