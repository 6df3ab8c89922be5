-- How often each connected player has had the pen, and how often they still will; null if that is not counted.
-- A turn that passed counts, so an idler cannot prolong the game.
CREATE FUNCTION sketch_player_turns(game games) RETURNS TABLE (side integer, taken bigint, owed bigint)
LANGUAGE sql STABLE AS $$
    SELECT player.id, count(number), CASE
        WHEN game.settings ->> 'length' = 'turns' AND game.settings ->> 'turns_each' IS NOT NULL
        THEN greatest(0, (game.settings ->> 'turns_each')::integer - count(number))
    END
    FROM connected_players(game.room_id) AS player
    LEFT JOIN sketch_rounds ON sketch_rounds.room_id = game.room_id AND drawer_id = player.id
    GROUP BY player.id
$$;
