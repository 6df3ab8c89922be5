-- Applies quick commands of many rooms in one commit. Each is [room, connection, message], and they come in the order of
-- their rooms, in which `store_ink` too locks sheets. For each it returns what `command` would, or null. That means
-- that nothing was done, and the command must go by itself: its room is busy or has a deadline to apply, or it failed.
-- So nobody here waits for another's room.
CREATE FUNCTION command_batch(batch jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    moment timestamptz := game_now();
    room rooms;
    outcome jsonb;
    outcomes jsonb[] := '{}'::jsonb[];
    code text;
    details text;
BEGIN
    FOR place IN 0..jsonb_array_length(batch) - 1 LOOP
        outcome := NULL;
        BEGIN
            room := (SELECT rooms FROM rooms WHERE id = (batch -> place -> 0)::bigint FOR NO KEY UPDATE SKIP LOCKED);
            IF room.id IS NOT NULL AND (room.due_at <= moment) IS NOT TRUE THEN
                outcome := jsonb_build_object('done', apply_command(room, (batch -> place -> 1)::bigint, batch -> place -> 2));
            END IF;
        EXCEPTION
            WHEN SQLSTATE 'PR001' THEN
                GET STACKED DIAGNOSTICS code := PG_EXCEPTION_HINT, details := PG_EXCEPTION_DETAIL;
                outcome := jsonb_build_object('refused', jsonb_build_array(code, SQLERRM, details::jsonb));
            WHEN OTHERS THEN
                NULL;
        END;
        outcomes := array_append(outcomes, outcome);
    END LOOP;
    RETURN to_jsonb(outcomes);
END
$$;
