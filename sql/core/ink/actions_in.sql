-- The one reader of the ink format in SQL: what some whole marks do, in order. Each action is `colour`, `white` (the
-- eraser too), `undo`, `redo` or `clear`. Null for more marks than anyone makes only to take them back.
CREATE FUNCTION actions_in(marks bytea) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    white CONSTANT bytea := '\xffffff'::bytea;
    actions text[] := '{}'::text[];
    place integer := 0;
    mark integer;
BEGIN
    FOR counted IN 1..20000 LOOP
        IF place >= length(marks) THEN
            RETURN actions;
        END IF;
        mark := get_byte(marks, place);
        IF mark NOT IN (2, 3) THEN
            actions := actions || CASE
                WHEN mark = 5 THEN 'undo'
                WHEN mark = 6 THEN 'redo'
                WHEN mark = 7 THEN 'clear'
                WHEN mark = 1 AND (get_byte(marks, place + 1) = 1 OR substr(marks, place + 3, 3) = white) THEN 'white'
                WHEN mark = 4 AND substr(marks, place + 2, 3) = white THEN 'white'
                ELSE 'colour'
            END;
        END IF;
        place := place + CASE mark WHEN 1 THEN 6 WHEN 2 THEN 2 + 5 * get_byte(marks, place + 1) WHEN 4 THEN 8 ELSE 1 END;
    END LOOP;
    RETURN NULL;
END
$$;
