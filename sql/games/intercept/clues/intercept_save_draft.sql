-- Keeps what has been typed so far, clues or tiebreak answers, to count if time runs out. Given a place, only that clue changes.
CREATE FUNCTION intercept_save_draft(game games, seat integer, made_at integer, typed text[], place integer) RETURNS void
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
        IF place IS NOT NULL THEN
            padded := turn.draft[:place - 1] || padded[1] || turn.draft[place + 1:];
        END IF;
        UPDATE intercept_turns SET draft = intercept_clean_texts(padded[1:3])
        WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team;
    END IF;
END
$$;
