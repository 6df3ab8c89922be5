CREATE FUNCTION sketch_feats(game games) RETURNS TABLE (award text, seat integer, figure numeric, merit numeric)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
    allowed integer := (game.settings -> 'seconds')::integer;
BEGIN
    RETURN QUERY SELECT 'lightning', seat_id, seconds, -seconds FROM sketch_guesses
    WHERE room_id = room AND seconds <= allowed / 2;

    RETURN QUERY SELECT 'clear', drawer_id, sum(guesses), sum(guesses)
    FROM sketch_rounds AS turn,
        LATERAL (SELECT count(*) FROM sketch_guesses WHERE room_id = room AND round = turn.number) AS got (guesses)
    WHERE room_id = room
    GROUP BY drawer_id
    HAVING sum(guesses) >= 2;

    RETURN QUERY SELECT 'comeback', seat_id, places::numeric, places::numeric FROM sketch_climbs(game) WHERE places >= 2;

    RETURN QUERY SELECT 'alone', guessed[1], count(*)::numeric, count(*)::numeric
    FROM sketch_rounds AS turn, sketch_guessed(turn) AS guessed
    WHERE room_id = room AND cardinality(guessed) = 1 AND cardinality(guessers) > 1
    GROUP BY guessed[1];

    RETURN QUERY SELECT 'buzzer', seat_id, greatest(allowed - seconds, 0.1), seconds FROM sketch_guesses
    WHERE room_id = room AND seconds >= allowed - 10;

    RETURN QUERY SELECT 'ideas', guesser, count(*)::numeric, count(*)::numeric
    FROM (
        SELECT (SELECT seat_id FROM chat_lines WHERE room_id = room AND seq = miss.seq)
        FROM sketch_misses AS miss
        WHERE room_id = room
        UNION ALL
        SELECT seat_id FROM sketch_guesses WHERE room_id = room
    ) AS tries (guesser)
    GROUP BY guesser
    HAVING count(*) >= 5;
END
$$;
