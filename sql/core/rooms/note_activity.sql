CREATE FUNCTION note_activity(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE rooms SET acted_at = wall_now() WHERE id = room AND is_stale_activity(acted_at);
END
$$;
