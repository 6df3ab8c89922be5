-- What one seat sees of the game. With no viewer, what everyone sees. Its quotes are yet to be resolved.
CREATE FUNCTION game_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    seen jsonb;
    part jsonb;
BEGIN
    EXECUTE format('SELECT %I($1)', game.kind || '_public_view') INTO seen USING game;
    IF game.summary IS NOT NULL THEN
        seen := seen || coalesce((SELECT gallery_view(summaries) FROM summaries WHERE key = game.summary), '{}');
    END IF;
    IF viewer IS NOT NULL THEN
        FOR part IN SELECT shown FROM private_views(game, ARRAY[viewer]) WHERE viewer = ANY (audience) LOOP
            seen := seen || part;
        END LOOP;
    END IF;
    RETURN seen;
END
$$;
