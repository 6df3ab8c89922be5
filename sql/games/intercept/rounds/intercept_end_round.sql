-- Two interceptions win, and two miscommunications lose. If that makes winners of both teams, or of neither after
-- the last round, it is a tie: the tokens decide, and failing that the keywords.
CREATE FUNCTION intercept_end_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state intercept_games := intercept_state(game);
    winning text[] := ARRAY(
        SELECT side FROM unnest(ARRAY['a', 'b']) AS side
        WHERE (intercept_tokens(game, side)).interceptions >= 2
            OR (intercept_tokens(game, intercept_rival(side))).miscommunications >= 2
    );
BEGIN
    IF cardinality(winning) = 1 THEN
        PERFORM intercept_win(game, winning, CASE
            WHEN (intercept_tokens(game, winning[1])).interceptions >= 2 THEN 'interceptions'
            ELSE 'miscommunications'
        END);
    ELSIF winning = '{}' AND state.round < intercept_last_round(state) THEN
        PERFORM intercept_begin_round(game);
    ELSIF intercept_leader(game) IS NOT NULL THEN
        PERFORM intercept_win(game, ARRAY[intercept_leader(game)], 'tokens');
    ELSE
        UPDATE intercept_games SET team = NULL WHERE room_id = game.room_id;
        UPDATE intercept_teams SET answers = '{"", "", "", ""}' WHERE room_id = game.room_id;
        PERFORM give_tasks(game.room_id, intercept_seats(game, 'a') || intercept_seats(game, 'b'), NULL);
        PERFORM enter_phase(game.room_id, 'tiebreak', intercept_seconds(game));
    END IF;
END
$$;
