-- An owner takes home only what they chose themselves, so the room keeps track of which parts are someone else's.
-- A part is `game`, `words`, `options.<name>` or `<kind>.<setting>`.
CREATE FUNCTION note_setup_change(room bigint, parts text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    by_owner boolean := (SELECT host_id = owner_id FROM rooms WHERE id = room) AND stand_in(room) IS NULL;
BEGIN
    UPDATE rooms SET changed_by_others = ARRAY(
        SELECT DISTINCT part FROM unnest(changed_by_others || parts) AS part WHERE NOT (by_owner AND part = ANY (parts))
    )
    WHERE id = room AND (NOT by_owner OR changed_by_others && parts);
END
$$;
