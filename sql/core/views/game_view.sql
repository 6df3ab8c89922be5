-- What one seat sees of the game. With no viewer, what everyone sees.
CREATE FUNCTION game_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    seen jsonb;
    part jsonb;
BEGIN
    EXECUTE format('SELECT %I($1)', game.kind || '_public_view') INTO seen USING game;
    seen := without_removed(game, seen);
    IF viewer IS NOT NULL THEN
        FOR part IN SELECT shown FROM private_views(game, ARRAY[viewer]) WHERE viewer = ANY (audience) LOOP
            seen := seen || part;
        END LOOP;
    END IF;
    RETURN seen;
END
$$;
