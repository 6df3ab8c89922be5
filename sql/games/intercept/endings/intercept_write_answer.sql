-- A team shares its four boxes. One that is changed after handing in still counts.
CREATE FUNCTION intercept_write_answer(game games, seat integer, place integer, typed text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    word text := (intercept_clean_texts(ARRAY[typed], 60))[1];
    side text := intercept_team_of(game, seat);
BEGIN
    UPDATE intercept_teams SET draft[place] = word WHERE room_id = game.room_id AND team = side;
    UPDATE intercept_teams SET answers[place] = word WHERE room_id = game.room_id AND team = side AND answers IS NOT NULL;
END
$$;
