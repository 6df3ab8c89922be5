-- Out of time, the draft is handed in. A clue that would have been refused is blank.
-- A team is not left with three blanks because its codemaster is away.
CREATE FUNCTION intercept_close_coding(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    draft text[] := intercept_clues(turn);
BEGIN
    IF is_absent(game.room_id, turn.codemaster_id) AND draft = ARRAY['', '', ''] THEN
        PERFORM intercept_replace_codemaster(game, turn);
        RETURN;
    END IF;
    PERFORM tell_player(game.room_id, turn.codemaster_id, 'clues_taken', 'Your clues were handed in as they stood.');
    PERFORM write_in_box(game.room_id, turn.codemaster_id, NULL, place) FROM generate_series(1, 3) AS place
    WHERE intercept_clue_fault(turn, draft, place) IS NOT NULL;
    PERFORM intercept_begin_guessing(game, turn);
END
$$;
