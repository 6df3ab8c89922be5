-- The team's miscommunications count for the interceptor, who needs two tokens by the end of the last round.
CREATE FUNCTION intercept_end_round_of_three(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state intercept_games := intercept_state(game);
BEGIN
    IF (intercept_tokens(game, state.interceptor)).interceptions
        + (intercept_tokens(game, state.team)).miscommunications >= 2
    THEN
        PERFORM intercept_win(game, ARRAY[state.interceptor], 'tokens');
    ELSIF state.round < intercept_last_round(state) THEN
        PERFORM intercept_begin_round(game);
    ELSE
        PERFORM intercept_win(game, ARRAY[state.team], 'holding_out');
    END IF;
END
$$;
