-- The turns that each side has taken and is owed. The pen goes from team to team, or else from player to player.
CREATE FUNCTION sketch_turns(game games) RETURNS TABLE (side integer, taken bigint, owed bigint)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF sketch_team_count(game) > 1 THEN
        RETURN QUERY SELECT * FROM sketch_team_turns(game);
    ELSE
        RETURN QUERY SELECT * FROM sketch_player_turns(game);
    END IF;
END
$$;
