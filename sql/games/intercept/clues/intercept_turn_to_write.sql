-- Clues count at any step since their code was dealt, and at no step before.
CREATE FUNCTION intercept_turn_to_write(game games, seat integer, made_at integer) RETURNS intercept_turns
LANGUAGE plpgsql AS $$
DECLARE
    turn intercept_turns := intercept_open_turn(game, seat);
BEGIN
    IF NOT intercept_is_unwritten(turn) OR made_at < turn.first_step THEN
        PERFORM require_step(game, made_at);
        PERFORM require_turn(seat, turn.codemaster_id);
        PERFORM refuse('clues_are_in', 'Your clues are already in.');
    END IF;
    RETURN turn;
END
$$;
