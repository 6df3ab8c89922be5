-- For each picture, a row for everyone who was there to guess it, and one for its drawer, who is neither right nor wrong.
CREATE FUNCTION sketch_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT taking_part.seat, number, quote(word_piece),
        CASE WHEN taking_part.seat <> drawer_id THEN guess.seat_id IS NOT NULL END,
        seconds::real,
        CASE WHEN taking_part.seat = drawer_id THEN drawer_points ELSE coalesce(points, 0) END,
        NULL::integer
    FROM sketch_rounds AS turn
    CROSS JOIN LATERAL (SELECT DISTINCT unnest(guessers || sketch_guessed(turn) || drawer_id)) AS taking_part (seat)
    LEFT JOIN sketch_guesses AS guess
        ON guess.room_id = turn.room_id AND guess.round = number AND guess.seat_id = taking_part.seat
    WHERE turn.room_id = game.room_id AND word IS NOT NULL
$$;
