-- Any player hands in for their whole team, which may change its answers until the other team's are in.
CREATE FUNCTION intercept_answer(game games, seat integer, typed text[]) RETURNS void
LANGUAGE sql AS $$
    SELECT intercept_merge_answers(game, seat, typed);
    SELECT work_on_task(game, teammate, '{"move": "done"}') FROM unnest(intercept_seats(game, intercept_team_of(game, seat))) AS teammate
$$;
