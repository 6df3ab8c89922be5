-- Computers do not play on by themselves.
CREATE FUNCTION can_play(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF has_computers(game) AND NOT EXISTS (SELECT FROM seats WHERE room_id = game.room_id AND has_a_say(seats)) THEN
        RETURN false;
    END IF;
    RETURN coalesce(
        hook_can_play(game.kind, game),
        (SELECT count(*) FROM connected_players(game.room_id)) >= min_players(game.kind, game.settings)
    );
END
$$;
