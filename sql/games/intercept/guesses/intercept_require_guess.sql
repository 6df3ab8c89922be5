CREATE FUNCTION intercept_require_guess(game games, turn intercept_turns, seat integer, guess integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    side text := intercept_team_of(game, seat);
BEGIN
    PERFORM require_phase(game, 'guessing');
    IF seat <> ALL (intercept_guessers(game, turn, side)) THEN
        PERFORM refuse('not_guessing', 'This code is not yours to guess.');
    ELSIF intercept_locked_guess(turn, side) IS NOT NULL THEN
        PERFORM refuse('guess_locked', 'Your team has already agreed on its guess.');
    ELSIF (SELECT count(DISTINCT digit) FROM unnest(guess) AS digit) <> 3 THEN
        PERFORM refuse('bad_code', 'A code is three different digits from 1 to 4.');
    END IF;
END
$$;
