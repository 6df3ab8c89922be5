-- In Unix milliseconds.
CREATE FUNCTION kept_until(room rooms) RETURNS bigint
LANGUAGE sql STABLE AS $$
    SELECT extract(epoch FROM expires_if_left(room)) * 1000
$$;
