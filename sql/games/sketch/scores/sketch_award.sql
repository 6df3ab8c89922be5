CREATE FUNCTION sketch_award(game games, turn sketch_rounds, seat seats) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    earned record;
BEGIN
    SELECT * INTO earned FROM sketch_points(game, turn, seat.id);
    INSERT INTO sketch_guesses (room_id, round, seat_id, place, points, seconds)
    VALUES (
        game.room_id, turn.number, seat.id, cardinality(sketch_guessed(turn)) + 1, earned.for_guesser,
        round(((game.settings -> 'seconds')::integer - seconds_left(game))::numeric, 1)
    );
    UPDATE sketch_rounds SET drawer_points = drawer_points + earned.for_drawer
    WHERE room_id = game.room_id AND number = turn.number;
    PERFORM sketch_score(game, seat.id, earned.for_guesser);
    PERFORM sketch_score(game, turn.drawer_id, earned.for_drawer);
    PERFORM log_event(game.room_id, 'guessed', seat.id, jsonb_build_object('step', game.step, 'points', earned.for_guesser));
    PERFORM announce_seat(seat, 'guessed', '{{name}} guessed the word!');
    IF sketch_is_solved(game, turn) THEN
        PERFORM settle(game.room_id, only_play => true);
    ELSE
        PERFORM publish(game.room_id, only_play => true);
    END IF;
END
$$;
