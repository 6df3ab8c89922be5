-- Null between rooms, and until guests may come.
CREATE FUNCTION linked_code(link bytea) RETURNS text
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT code FROM rooms WHERE standing_link = link AND NOT awaits_options
$$;
