-- The third entry of the second chain is piece 203.
CREATE FUNCTION telephone_piece(entry telephone_entries) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT 100 * entry.chain + entry.position
$$;
