-- The host's `skip` does what the deadline would have done.
CREATE FUNCTION intercept_on_deadline(game games, _timer text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    CASE game.phase
        WHEN 'teams' THEN PERFORM intercept_deal(game);
        WHEN 'coding' THEN PERFORM intercept_close_coding(game, intercept_turn(game));
        WHEN 'guessing' THEN PERFORM intercept_close_guessing(game, intercept_turn(game));
        WHEN 'result' THEN PERFORM intercept_next_turn(game);
        WHEN 'tiebreak' THEN PERFORM intercept_close_tiebreak(game);
    END CASE;
END
$$;
