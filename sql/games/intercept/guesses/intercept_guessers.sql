-- A team's connected players, less the codemaster. In round 1 nobody guesses the other team's code.
CREATE FUNCTION intercept_guessers(game games, turn intercept_turns, side text) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN side = turn.team OR turn.round > 1 THEN array_remove(intercept_present(game, side), turn.codemaster_id)
        ELSE '{}'
    END
$$;
