-- More right answers win, and level is a shared win. A team that handed nothing in is judged on what it has typed.
CREATE FUNCTION intercept_close_tiebreak(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM intercept_win(game, ARRAY(
        SELECT team FROM intercept_teams AS answering
        WHERE room_id = game.room_id
        ORDER BY cardinality(array_positions(intercept_marks(answering), true)) DESC
        FETCH FIRST 1 ROW WITH TIES
    ), 'keywords');
END
$$;
