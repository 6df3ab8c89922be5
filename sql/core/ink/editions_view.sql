-- The sheets in a range whose ink was wiped or handed in late, each with a number that grows whenever that happens.
CREATE FUNCTION editions_view(room bigint, among int4range) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(jsonb_object_agg(id, edition), '{}') FROM sheets
        WHERE room_id = room AND id >= lower(among) AND id <@ among AND edition > 0
    );
END
$$;
