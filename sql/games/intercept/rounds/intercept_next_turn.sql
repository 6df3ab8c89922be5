-- Clues that were handed in early go straight to the guessers.
CREATE FUNCTION intercept_next_turn(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    waiting intercept_turns;
BEGIN
    SELECT * INTO waiting FROM intercept_turns WHERE room_id = game.room_id AND NOT revealed;
    IF FOUND THEN
        UPDATE intercept_games SET team = waiting.team WHERE room_id = game.room_id;
        PERFORM CASE
            WHEN intercept_is_unwritten(waiting) THEN enter_phase(game.room_id, 'coding', intercept_seconds(game))
            ELSE intercept_begin_guessing(game, waiting)
        END;
    ELSIF (intercept_state(game)).interceptor IS NULL THEN
        PERFORM intercept_end_round(game);
    ELSE
        PERFORM intercept_end_round_of_three(game);
    END IF;
END
$$;
