-- What a chain asks of its next holder: to draw or to write, from which piece, and on top of which sheet.
-- With nothing to go on it begins afresh, unless there is a picture to add to.
CREATE FUNCTION telephone_next_task(
    game games, mode jsonb, chain integer, is_last boolean, OUT work text, OUT given integer, OUT lower integer
)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    ends record := telephone_chain_ends(game, mode, chain);
    source pieces := CASE mode ->> 'from' WHEN 'first' THEN ends.first ELSE ends.last END;
BEGIN
    given := source.id;
    lower := CASE
        WHEN mode ->> 'under' = 'last' THEN (ends.last).sheet_id
        WHEN mode ->> 'under' = 'first' OR mode ->> 'album' = 'loop' AND game.settings @> '{"backdrop": true}'
        THEN (ends.first).sheet_id
    END;
    work := CASE
        WHEN given IS NULL AND lower IS NULL THEN mode ->> 'first'
        WHEN is_last AND mode ? 'last' AND source.sheet_id IS NOT NULL THEN mode ->> 'last'
        WHEN mode ->> 'later' <> 'alternate' THEN mode ->> 'later'
        WHEN source.sheet_id IS NULL THEN 'draw'
        ELSE 'write'
    END;
END
$$;
