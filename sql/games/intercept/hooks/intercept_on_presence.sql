-- A codemaster whose clues are not in is replaced once they are no longer expected. No guess waits for someone who has gone.
CREATE FUNCTION intercept_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn intercept_turns;
BEGIN
    FOR turn IN
        SELECT * FROM intercept_turns
        WHERE room_id = game.room_id AND NOT revealed AND intercept_is_unwritten(intercept_turns)
            AND codemaster_id <> ALL (working_seats(game.room_id))
        ORDER BY team
    LOOP
        PERFORM intercept_replace_codemaster(running_game(game.room_id), turn);
    END LOOP;
    IF game.phase = 'guessing' THEN
        PERFORM intercept_lock_guesses(game, intercept_turn(game));
    ELSIF game.phase = 'tiebreak' AND working_seats(game.room_id) = '{}' THEN
        PERFORM intercept_close_tiebreak(game);
    END IF;
END
$$;
