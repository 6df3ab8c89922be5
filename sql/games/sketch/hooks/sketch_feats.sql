CREATE FUNCTION sketch_feats(game games) RETURNS SETOF feat
LANGUAGE plpgsql STABLE AS $$
DECLARE
    room bigint := game.room_id;
    allowed integer := (game.settings -> 'seconds')::integer;
BEGIN
    RETURN QUERY SELECT 'lightning', seat_id, min(seconds), -min(seconds), NULL::integer FROM sketch_guesses
    WHERE room_id = room AND seconds <= allowed / 2
    GROUP BY seat_id;

    RETURN QUERY SELECT 'clear', drawer_id, sum(guesses), sum(guesses), NULL::integer
    FROM sketch_rounds AS turn,
        LATERAL (SELECT count(*) FROM sketch_guesses WHERE room_id = room AND round = turn.number) AS got (guesses)
    WHERE room_id = room
    GROUP BY drawer_id
    HAVING sum(guesses) >= 2;

    RETURN QUERY SELECT 'comeback', seat_id, places::numeric, places::numeric, NULL::integer FROM sketch_climbs(game)
    WHERE places >= 2;

    RETURN QUERY SELECT 'alone', guessed[1], 1::numeric, 1::numeric, NULL::integer
    FROM sketch_rounds AS turn, sketch_guessed(turn) AS guessed
    WHERE room_id = room AND cardinality(guessed) = 1 AND cardinality(guessers) > 1;

    RETURN QUERY SELECT 'buzzer', seat_id, greatest(allowed - max(seconds), 0.1), max(seconds), NULL::integer
    FROM sketch_guesses
    WHERE room_id = room AND seconds >= allowed - 10
    GROUP BY seat_id;

    RETURN QUERY SELECT 'ideas', seat_id, count(*)::numeric, count(*)::numeric, NULL::integer
    FROM (
        SELECT seat_id FROM chat_lines
        WHERE room_id = room AND missed_sheet >= (SELECT min(sheet) FROM sketch_rounds WHERE room_id = room)
        UNION ALL
        SELECT seat_id FROM sketch_guesses WHERE room_id = room
    ) AS tries
    GROUP BY seat_id
    HAVING count(*) >= 5;
END
$$;
