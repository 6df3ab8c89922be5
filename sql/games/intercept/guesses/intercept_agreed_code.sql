-- The code that all of a team's guessers propose; null until they do.
CREATE FUNCTION intercept_agreed_code(game games, turn intercept_turns, side text) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    guessers integer[] := intercept_guessers(game, turn, side);
BEGIN
    RETURN (
        SELECT code FROM intercept_proposals
        WHERE room_id = game.room_id AND seat_id = ANY (guessers)
        GROUP BY code
        HAVING count(*) = cardinality(guessers)
    );
END
$$;
