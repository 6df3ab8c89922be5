-- Drawings that are in can be voted on by whoever is left.
CREATE FUNCTION showdown_can_play(game games) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT count(*) >= CASE WHEN game.phase IN ('prompting', 'drawing') THEN 3 ELSE 1 END
    FROM connected_players(game.room_id)
$$;
