-- Applies a socket's command once. Returns {"done": the fields of its answer} or {"refused": [code, message, details]}.
-- A refusal undoes the command and not a deadline that came first, or a crowd's late moves would each apply that anew.
CREATE FUNCTION command(room bigint, connection bigint, message jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    applied record;
    code text;
    details text;
BEGIN
    -- Only if need be: a row that is locked here and changed in the block below costs a multixact.
    PERFORM lock_room(id) FROM rooms WHERE id = room AND due_at <= game_now();
    BEGIN
        PERFORM lock_room(room);
        applied := apply_command((SELECT rooms FROM rooms WHERE id = room), connection, message);
        PERFORM store_lines(ARRAY[applied.line]) WHERE (applied.line).room_id IS NOT NULL;
        RETURN jsonb_build_object('done', applied.reply);
    EXCEPTION WHEN SQLSTATE 'PR001' THEN
        GET STACKED DIAGNOSTICS code := PG_EXCEPTION_HINT, details := PG_EXCEPTION_DETAIL;
        RETURN jsonb_build_object('refused', jsonb_build_array(code, SQLERRM, details::jsonb));
    END;
END
$$;
