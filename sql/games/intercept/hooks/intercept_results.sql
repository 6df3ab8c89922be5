-- For each code that was shown, a row for each of its team: the keywords that it stood for, and whether the team
-- read it. A last row, with no round, holds each player's point for winning.
CREATE FUNCTION intercept_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT
        seat_id, round, to_jsonb(concat_ws(' / ', keywords[code[1]], keywords[code[2]], keywords[code[3]])),
        own_guess IS NOT DISTINCT FROM code, NULL::real, 0, NULL::integer
    FROM intercept_turns JOIN intercept_teams USING (room_id, team) JOIN intercept_members USING (room_id, team)
    WHERE room_id = game.room_id AND revealed
    UNION ALL
    SELECT seat_id, NULL, NULL, NULL, NULL, score, NULL FROM game_players WHERE room_id = game.room_id
$$;
