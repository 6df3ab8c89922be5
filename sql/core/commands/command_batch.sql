-- Applies quick commands of many rooms in one commit. Each is [room, connection, message], and they come in the order of
-- their rooms, in which `store_ink` too locks sheets. For each it returns what `command` would, or null. That means
-- that nothing was done, and the command must go by itself: its room is busy or has a deadline to apply, or one of the
-- batch failed. So nobody here waits for another's room.
-- Lines are stored together, but before the next command of their own room.
CREATE FUNCTION command_batch(batch jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    moment timestamptz := game_now();
    wanted bigint;
    room rooms;
    applied record;
    lines chat_lines[];
    outcome jsonb;
    outcomes jsonb[] := '{}'::jsonb[];
    code text;
    details text;
BEGIN
    FOR place IN 0..jsonb_array_length(batch) - 1 LOOP
        wanted := (batch -> place -> 0)::bigint;
        IF wanted <= (lines[cardinality(lines)]).room_id THEN
            PERFORM store_lines(lines);
            lines := NULL;
        END IF;
        room := (SELECT rooms FROM rooms WHERE id = wanted FOR NO KEY UPDATE SKIP LOCKED);
        outcome := NULL;
        IF room.id IS NOT NULL AND (room.due_at <= moment) IS NOT TRUE THEN
            BEGIN
                applied := apply_command(room, (batch -> place -> 1)::bigint, batch -> place -> 2);
                outcome := jsonb_build_object('done', applied.reply);
                IF (applied.line).room_id IS NOT NULL THEN
                    lines := array_append(lines, applied.line);
                END IF;
            EXCEPTION WHEN SQLSTATE 'PR001' THEN
                GET STACKED DIAGNOSTICS code := PG_EXCEPTION_HINT, details := PG_EXCEPTION_DETAIL;
                outcome := jsonb_build_object('refused', jsonb_build_array(code, SQLERRM, details::jsonb));
            END;
        END IF;
        outcomes := array_append(outcomes, outcome);
    END LOOP;
    PERFORM store_lines(lines);
    RETURN to_jsonb(outcomes);
EXCEPTION WHEN OTHERS THEN
    RETURN to_jsonb(array_fill(NULL::jsonb, ARRAY[jsonb_array_length(batch)]));
END
$$;
