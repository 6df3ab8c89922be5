-- A finished game's pieces, and any keys of its own that it makes of them.
CREATE FUNCTION hang_gallery(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    own jsonb := '{}'::jsonb;
BEGIN
    IF has_hook(summary.kind, 'gallery') THEN
        EXECUTE format('SELECT %I($1)', summary.kind || '_gallery') INTO own USING summary;
    END IF;
    RETURN own || jsonb_build_object('pieces', pieces_view(summary));
END
$$;
