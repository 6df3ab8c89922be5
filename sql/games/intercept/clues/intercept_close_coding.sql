-- Out of time, the draft is handed in. A clue that would have been refused is blank.
-- A team is not left with three blanks because its codemaster is away.
CREATE FUNCTION intercept_close_coding(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF is_absent(game.room_id, turn.codemaster_id) AND turn.draft = ARRAY['', '', ''] THEN
        PERFORM intercept_replace_codemaster(game, turn);
        RETURN;
    END IF;
    PERFORM tell_player(game.room_id, turn.codemaster_id, 'clues_taken', 'Your clues were handed in as they stood.');
    PERFORM intercept_fix_clues(turn, ARRAY(
        SELECT CASE WHEN intercept_clue_fault(turn, turn.draft, place) IS NULL THEN turn.draft[place] ELSE '' END
        FROM generate_series(1, 3) AS place
        ORDER BY place
    ));
    PERFORM enter_phase(game.room_id, 'guessing', intercept_seconds(game));
END
$$;
