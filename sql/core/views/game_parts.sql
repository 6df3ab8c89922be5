-- The shown game for these viewers: the `shared` view, and the private `parts` to lay over it in order, each with its seats.
-- A viewer follows the sheet that their view names, if they may see it: that in `own_sheets`, or else the `public_sheet`.
CREATE FUNCTION game_parts(
    game games, viewers integer[], OUT shared text, OUT parts json[], OUT public_sheet json, OUT own_sheets json
)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    seen jsonb := CASE WHEN game.kind IS NOT NULL THEN game_frame(game) || game_view(game, NULL) END;
    sheet integer := (seen ->> 'sheet')::integer;
    part record;
    -- Seats and the sheets that are named to them, the last of which counts.
    told integer[];
    named integer[];
BEGIN
    shared := resolve_quotes(game.room_id, seen::text);
    IF sheet IS NOT NULL THEN
        public_sheet := sheet_count(game.room_id, sheet, NULL);
        IF public_sheet IS NULL THEN
            told := viewers;
            named := array_fill(sheet, ARRAY[cardinality(viewers)]);
        END IF;
    END IF;
    FOR part IN SELECT * FROM hook_private_views(game.kind, game, viewers) WHERE audience <> '{}' LOOP
        parts := array_append(
            parts, json_build_object('seats', part.audience, 'shown', resolve_quotes(game.room_id, part.shown::text))
        );
        IF part.shown ? 'sheet' THEN
            told := told || part.audience;
            named := named || array_fill((part.shown ->> 'sheet')::integer, ARRAY[cardinality(part.audience)]);
        END IF;
    END LOOP;
    IF told IS NOT NULL THEN
        SELECT json_object_agg(seat, sheet_count(game.room_id, own, seat)) INTO own_sheets
        FROM (
            SELECT DISTINCT ON (seat) seat, own FROM unnest(told, named) WITH ORDINALITY AS naming (seat, own, place)
            WHERE seat IN (SELECT unnest(viewers))
            ORDER BY seat, place DESC
        ) AS last_named;
    END IF;
END
$$;
