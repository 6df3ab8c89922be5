-- For what cannot be undone, and what is private. Anyone with the code can come to stand in.
CREATE FUNCTION require_appointed_host(seat seats) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT is_appointed_host(seat) THEN
        PERFORM refuse('not_host', 'Only the host can do that.');
    END IF;
END
$$;
