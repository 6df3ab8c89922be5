-- Any player answers for their team, and may change the answers until the other team's are in.
CREATE FUNCTION intercept_answer(game games, seat integer, typed text[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM intercept_merge_answers(game, seat, typed);
    UPDATE intercept_teams SET answers = coalesce(answers, draft)
    WHERE room_id = game.room_id AND team = intercept_team_of(game, seat);
    IF NOT EXISTS (SELECT FROM intercept_teams WHERE room_id = game.room_id AND answers IS NULL) THEN
        PERFORM intercept_close_tiebreak(game);
    END IF;
END
$$;
