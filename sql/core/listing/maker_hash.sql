-- What is stored of the address that a room was made from. It comes in as its SHA-256.
CREATE FUNCTION maker_hash(address bytea) RETURNS bytea
LANGUAGE sql STABLE AS $$
    SELECT sha256(key || address) FROM address_key
$$;
