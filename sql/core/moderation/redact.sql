-- A game's view or summary, less what one seat typed into it.
CREATE FUNCTION redact(kind text, shown jsonb, seat integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF has_hook(kind, 'redact') THEN
        EXECUTE format('SELECT %I($1, $2)', kind || '_redact') INTO shown USING shown, seat;
    END IF;
    RETURN shown;
END
$$;
