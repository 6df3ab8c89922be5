-- Of the actions that stand once undo and redo have had their say, the last that is a `colour` or a `clear`.
CREATE FUNCTION last_telling_action(actions text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    action text;
    -- Those past `done` are undone.
    history text[] := '{}'::text[];
    done integer := 0;
    most integer := 0;
BEGIN
    FOREACH action IN ARRAY actions LOOP
        IF action = 'undo' THEN
            done := greatest(done - 1, 0);
        ELSIF action = 'redo' THEN
            done := least(done + 1, most);
        ELSE
            done := done + 1;
            most := done;
            history[done] := action;
        END IF;
    END LOOP;
    history := array_remove(history[:done], 'white');
    RETURN history[cardinality(history)];
END
$$;
