-- Nobody may get a chain twice, so there are never more rounds than players.
CREATE FUNCTION telephone_rounds(settings jsonb, players integer) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT least(coalesce((settings ->> 'steps')::integer, 8), players)
$$;
