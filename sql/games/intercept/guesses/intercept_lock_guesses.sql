-- Locks the guess of each team that agrees, and shows the code once no team is still guessing.
CREATE FUNCTION intercept_lock_guesses(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    own integer[] := coalesce(turn.own_guess, intercept_agreed_code(game, turn, turn.team));
    rival integer[] := coalesce(turn.rival_guess, intercept_agreed_code(game, turn, intercept_rival(turn.team)));
BEGIN
    UPDATE intercept_turns SET own_guess = own, rival_guess = rival
    WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team
        AND (own_guess, rival_guess) IS DISTINCT FROM (own, rival);
    IF own IS NOT NULL AND (rival IS NOT NULL OR intercept_guessers(game, turn, intercept_rival(turn.team)) = '{}') THEN
        PERFORM intercept_reveal(game, turn);
    END IF;
END
$$;
