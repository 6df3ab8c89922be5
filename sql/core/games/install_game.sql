-- Enters a game, given the names of the files in its `hooks` folder. A hook that is misspelt would never be called, so
-- the folder must hold all of the game's hooks and nothing else.
CREATE FUNCTION install_game(kind text, description jsonb, files text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    faults text;
BEGIN
    SELECT string_agg(fault, '; ' ORDER BY fault) INTO faults
    FROM (SELECT kind || '_' || hook AS name, * FROM game_hooks()) AS known
    FULL JOIN unnest(files) AS file ON file = name
    CROSS JOIN LATERAL (SELECT CASE
        WHEN name IS NULL THEN format('%s is not a hook', file)
        WHEN file IS NULL AND is_required THEN format('%s is missing', name)
        WHEN file IS NULL AND has_hook(kind, hook) THEN format('%s belongs in this folder', name)
        WHEN file IS NOT NULL AND to_regprocedure(format('%s(%s)', name, arguments)) IS NULL
            THEN format('%s.sql must create %1$s(%2$s)', name, arguments)
    END) AS checked (fault);
    IF faults IS NOT NULL THEN
        RAISE 'In sql/games/%/hooks: %.', kind, faults;
    END IF;
    INSERT INTO game_kinds VALUES (kind, description);
END
$$;
