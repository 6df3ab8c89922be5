-- A team shares its four boxes. One that is changed after handing in still counts.
CREATE FUNCTION intercept_write_answer(game games, seat integer, place integer, typed text) RETURNS void
LANGUAGE sql AS $$
    UPDATE intercept_teams SET answers[place] = (intercept_clean_texts(ARRAY[typed], 60))[1]
    WHERE room_id = game.room_id AND team = intercept_team_of(game, seat)
$$;
