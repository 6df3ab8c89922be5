-- Keeps what has been typed so far, clues or tiebreak answers, to count if time runs out.
CREATE FUNCTION intercept_save_draft(game games, seat integer, made_at integer, typed text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    padded text[] := typed || ARRAY['', '', ''];
    turn intercept_turns;
BEGIN
    IF game.phase = 'tiebreak' THEN
        PERFORM require_step(game, made_at);
        PERFORM intercept_merge_answers(game, seat, typed);
    ELSE
        turn := intercept_turn_to_write(game, seat, made_at);
        UPDATE intercept_turns SET draft = intercept_clean_texts(padded[1:3])
        WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team;
    END IF;
END
$$;
