CREATE FUNCTION telephone_min_players(settings jsonb) RETURNS integer
LANGUAGE sql STABLE AS $$
    SELECT (telephone_mode(settings) -> 'min_players')::integer
$$;
