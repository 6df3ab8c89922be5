CREATE FUNCTION telephone_suits_computers(_room bigint, settings jsonb) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT telephone_mode(settings) ? 'computers'
$$;
