-- The phases in which people draw. A part's number is its place here.
CREATE FUNCTION exquisite_phases() RETURNS text[]
LANGUAGE sql IMMUTABLE AS $$
    SELECT ARRAY['head', 'body', 'feet']
$$;
