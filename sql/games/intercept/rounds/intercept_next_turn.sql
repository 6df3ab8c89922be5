-- Clues that were handed in early go straight to the guessers.
CREATE FUNCTION intercept_next_turn(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    waiting intercept_turns;
BEGIN
    SELECT * INTO waiting FROM intercept_turns WHERE room_id = game.room_id AND NOT revealed;
    IF FOUND THEN
        UPDATE intercept_games SET team = waiting.team WHERE room_id = game.room_id;
        PERFORM enter_phase(
            game.room_id, CASE WHEN waiting.clues IS NULL THEN 'coding' ELSE 'guessing' END, intercept_seconds(game)
        );
    ELSIF (intercept_state(game)).interceptor IS NULL THEN
        PERFORM intercept_end_round(game);
    ELSE
        PERFORM intercept_end_round_of_three(game);
    END IF;
END
$$;
