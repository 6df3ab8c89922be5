-- A game time, as clients are told it.
CREATE FUNCTION unix_ms(moment timestamptz) RETURNS bigint
LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN (SELECT extract(epoch FROM moment + paused) * 1000 FROM clock);
END
$$;
