-- A finished game's pieces, and any keys of its own that it makes of them.
CREATE FUNCTION hang_gallery(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(hook_gallery(summary.kind, summary), '{}') || jsonb_build_object('pieces', pieces_view(summary));
END
$$;
