CREATE FUNCTION showdown_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT (settings ->> 'rounds')::integer * ((settings ->> 'seconds')::integer + CASE WHEN players < 5 THEN 30 ELSE 70 END)
$$;
