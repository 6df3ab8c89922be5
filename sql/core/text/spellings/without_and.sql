-- Folding drops "&", and this drops what people write for it.
CREATE FUNCTION without_and(spelling text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT regexp_replace(spelling, ' (?:and|n|und|y|et|e|i|en|och|og|ja|ve|dan|va|и|і|та|και|و|और) |(?<=[a-z]) \+ (?=[a-z])', ' ', 'g')
$$;
