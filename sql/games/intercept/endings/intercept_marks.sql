-- For each of a team's answers, whether it is right for the other team's keyword of that number.
CREATE FUNCTION intercept_marks(answering intercept_teams) RETURNS boolean[]
LANGUAGE sql STABLE AS $$
    SELECT array_agg(is_same_word(
        answering.answers[place], keywords[place] || other_answers(games, games.settings ->> 'own_words', keywords[place])
    ) ORDER BY place)
    FROM intercept_teams JOIN games USING (room_id), generate_series(1, 4) AS place
    WHERE room_id = answering.room_id AND team <> answering.team
$$;
