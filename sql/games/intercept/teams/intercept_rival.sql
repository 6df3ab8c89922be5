CREATE FUNCTION intercept_rival(team text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE team WHEN 'a' THEN 'b' WHEN 'b' THEN 'a' END
$$;
