CREATE FUNCTION intercept_hand_in(game games, turn intercept_turns, typed text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    written text[] := intercept_clean_texts(typed);
    details jsonb;
BEGIN
    FOR place IN 1..3 LOOP
        details := jsonb_build_object('place', place, 'clue', written[place]);
        CASE intercept_clue_fault(turn, written, place)
            WHEN 'blank' THEN PERFORM refuse('clue_missing', 'Write a clue for each of the three digits.', details);
            WHEN 'keyword' THEN PERFORM refuse('clue_is_keyword', '“{{clue}}” is one of your keywords.', details);
            WHEN 'used' THEN PERFORM refuse('clue_used', 'Your team has already used “{{clue}}”.', details);
            ELSE PERFORM write_in_box(game.room_id, turn.codemaster_id, written[place], place);
        END CASE;
    END LOOP;
    PERFORM work_on_task(game, turn.codemaster_id, '{"move": "done"}');
    PERFORM intercept_begin_guessing(game, turn) WHERE turn.team = (intercept_state(game)).team;
END
$$;
