-- The keys of a finished game's view that can still change, and so are no part of its stored summary.
CREATE FUNCTION gallery_view(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    kept jsonb := (SELECT hung FROM kept_galleries WHERE room_id = summary.room_id AND first_step = summary.first_step);
BEGIN
    RETURN coalesce(kept, hang_gallery(summary)) || jsonb_build_object(
        'hearts', hearts_view(summary.room_id, summary.first_step),
        'editions', editions_view(summary.room_id, summary.sheets)
    );
END
$$;
