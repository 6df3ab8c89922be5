-- Computers do not play on by themselves.
CREATE FUNCTION can_play(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    enough boolean;
BEGIN
    IF has_computers(game) AND NOT EXISTS (SELECT FROM seats WHERE room_id = game.room_id AND has_a_say(seats)) THEN
        RETURN false;
    ELSIF has_hook(game.kind, 'can_play') THEN
        EXECUTE format('SELECT %I($1)', game.kind || '_can_play') INTO enough USING game;
        RETURN enough;
    END IF;
    RETURN (SELECT count(*) FROM connected_players(game.room_id)) >= min_players(game.kind, game.settings);
END
$$;
