-- Writes `hook_<name>(kind, …)` for each of `game_hooks`, which calls that game's own. For a game that has none, it does
-- nothing and returns null or no rows. Unlike a call by a name that is put together, it is planned only once.
CREATE FUNCTION install_hooks() RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    known record;
    passed text;
    calling text;
    branches text;
BEGIN
    FOR known IN SELECT *, result ~ '^(void|TABLE|SETOF)' AS has_no_value FROM game_hooks() LOOP
        passed := (
            SELECT string_agg('$' || place + 1, ', ') FROM string_to_table(known.arguments, ',') WITH ORDINALITY AS given (_, place)
        );
        calling := CASE
            WHEN known.result = 'void' THEN 'PERFORM' WHEN known.has_no_value THEN 'RETURN QUERY SELECT * FROM' ELSE 'RETURN'
        END;
        SELECT string_agg(format('IF $1 = %L THEN %s %I(%s); END IF; ', kind, calling, kind || '_' || known.hook, passed), '')
        INTO branches
        FROM game_kinds
        WHERE has_hook(kind, known.hook);
        EXECUTE format(
            'CREATE OR REPLACE FUNCTION %I(text, %s) RETURNS %s LANGUAGE plpgsql AS %L',
            'hook_' || known.hook, known.arguments, known.result,
            concat('BEGIN ', branches, 'RETURN', CASE WHEN NOT known.has_no_value THEN ' NULL' END, '; END')
        );
    END LOOP;
END
$$;
