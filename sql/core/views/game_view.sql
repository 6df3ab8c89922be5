-- What one seat sees of the game. With no viewer, what everyone sees. Its quotes are yet to be resolved.
CREATE FUNCTION game_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    seen jsonb := hook_public_view(game.kind, game);
    part jsonb;
BEGIN
    IF game.summary IS NOT NULL THEN
        seen := seen || coalesce((SELECT gallery_view(summaries) FROM summaries WHERE key = game.summary), '{}');
    END IF;
    IF viewer IS NOT NULL THEN
        FOR part IN SELECT shown FROM hook_private_views(game.kind, game, ARRAY[viewer]) WHERE viewer = ANY (audience) LOOP
            seen := seen || part;
        END LOOP;
    END IF;
    RETURN seen;
END
$$;
