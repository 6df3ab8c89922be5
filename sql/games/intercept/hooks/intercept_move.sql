CREATE FUNCTION intercept_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    made_at integer := (move ->> 'step')::integer;
    texts text[] := ARRAY(SELECT jsonb_array_elements_text(coalesce(move -> 'clues', move -> 'words')));
    digits integer[] := ARRAY(SELECT jsonb_array_elements_text(move -> 'code')::integer);
BEGIN
    CASE move ->> 'move'
        WHEN 'side' THEN
            PERFORM require_phase(game, 'teams');
            PERFORM intercept_pick_side(game, seat, move ->> 'team');
        WHEN 'deal' THEN
            PERFORM require_phase(game, 'teams');
            IF intercept_crowded_team(game) IS NOT NULL THEN
                PERFORM refuse('uneven_teams', 'Too many have picked one team. Someone has to change sides.');
            END IF;
            PERFORM intercept_deal(game);
        WHEN 'draft' THEN
            PERFORM intercept_save_draft(game, seat, made_at, texts, (move ->> 'place')::integer);
        WHEN 'clues' THEN
            PERFORM intercept_hand_in(game, intercept_turn_to_write(game, seat, made_at), texts);
        WHEN 'pick' THEN
            PERFORM intercept_pick(game, seat, digits);
        WHEN 'propose' THEN
            PERFORM intercept_propose(game, seat, digits, move @> '{"along": true}');
        WHEN 'next' THEN
            PERFORM require_phase(game, 'result');
            PERFORM intercept_next_turn(game);
        WHEN 'answer' THEN
            PERFORM require_phase(game, 'tiebreak');
            PERFORM intercept_write_answer(game, seat, (move -> 'place')::integer, move ->> 'word');
        WHEN 'cursor' THEN
            PERFORM require_phase(game, 'tiebreak');
            UPDATE intercept_members SET cursor_place = (move ->> 'place')::integer
            WHERE room_id = game.room_id AND seat_id = seat;
        WHEN 'keywords' THEN
            PERFORM require_phase(game, 'tiebreak');
            PERFORM intercept_answer(game, seat, texts);
    END CASE;
END
$$;
