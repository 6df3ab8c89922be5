CREATE FUNCTION intercept_last_round(state intercept_games) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN state.interceptor IS NULL THEN 8 ELSE 5 END
$$;
