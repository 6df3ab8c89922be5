-- The keys of a finished game's view that can still change. They are made whenever it is read, and never stored.
CREATE FUNCTION gallery_view(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    own jsonb := '{}'::jsonb;
BEGIN
    IF has_hook(summary.kind, 'gallery') THEN
        EXECUTE format('SELECT %I($1)', summary.kind || '_gallery') INTO own USING summary;
    END IF;
    RETURN own || jsonb_build_object(
        'pieces', pieces_view(summary),
        'hearts', hearts_view(summary.room_id, summary.first_step),
        'editions', editions_view(summary.room_id, summary.sheets)
    );
END
$$;
