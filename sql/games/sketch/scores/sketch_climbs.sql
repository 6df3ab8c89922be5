-- How many places each player has gained since half the rounds were played, when each plays for themselves.
CREATE FUNCTION sketch_climbs(game games) RETURNS TABLE (seat_id integer, places bigint)
LANGUAGE sql STABLE AS $$
    WITH halfway AS (
        SELECT max(number) / 2 AS last_round FROM sketch_rounds WHERE room_id = game.room_id
    ), earned (seat, early, total) AS (
        SELECT seat_id, points, 0 FROM sketch_guesses, halfway WHERE room_id = game.room_id AND round <= last_round
        UNION ALL
        SELECT drawer_id, drawer_points, 0 FROM sketch_rounds, halfway WHERE room_id = game.room_id AND number <= last_round
        UNION ALL
        SELECT seat_id, 0, score FROM game_players WHERE room_id = game.room_id
    )
    SELECT seat, rank() OVER (ORDER BY sum(early) DESC) - rank() OVER (ORDER BY sum(total) DESC)
    FROM earned
    WHERE sketch_team_count(game) = 0
        AND seat NOT IN (SELECT id FROM seats WHERE room_id = game.room_id AND status = 'removed')
    GROUP BY seat
$$;
