CREATE FUNCTION who_am_i_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn who_am_i_turns := who_am_i_turn(game);
BEGIN
    CASE move ->> 'move'
        WHEN 'assign' THEN
            PERFORM require_phase(game, 'assigning');
            PERFORM write_in_box(game.room_id, seat, clean_word(move ->> 'character'));
            PERFORM who_am_i_stick_note(game, seat, (piece_in_hand(game.room_id, seat)).id, who_am_i_clean_link(move ->> 'link'));
        WHEN 'draft' THEN
            PERFORM require_phase(game, 'assigning');
            PERFORM write_in_box(game.room_id, seat, CASE WHEN fold(move ->> 'character') <> '' THEN clean_word(move ->> 'character') END)
            WHERE seat <> ALL (done_seats(game.room_id));
        WHEN 'ask_aloud' THEN
            PERFORM require_phase(game, 'asking');
            PERFORM require_turn(seat, turn.seat_id);
            PERFORM who_am_i_ask_aloud(game, turn);
        WHEN 'ask', 'guess' THEN
            PERFORM require_phase(game, 'asking');
            PERFORM require_turn(seat, turn.seat_id);
            turn.text := clean_line(move ->> 'text');
            turn.kind := CASE move ->> 'move' WHEN 'guess' THEN 'guess' ELSE 'question' END;
            PERFORM who_am_i_put_to_table(game, turn);
        WHEN 'vote' THEN
            PERFORM require_phase(game, 'voting', 'discussing');
            PERFORM who_am_i_cast_vote(turn, seat, move ->> 'vote');
        WHEN 'accept' THEN
            PERFORM require_phase(game, 'deciding', 'discussing');
            PERFORM require_turn(seat, turn.seat_id);
            PERFORM who_am_i_accept(game, turn);
        WHEN 'discuss' THEN
            PERFORM require_phase(game, 'deciding');
            PERFORM require_turn(seat, turn.seat_id);
            PERFORM enter_phase(game.room_id, 'discussing', (game.settings -> 'discuss_seconds')::integer);
        WHEN 'next' THEN
            PERFORM require_phase(game, 'result');
            PERFORM require_turn(seat, turn.seat_id);
            PERFORM who_am_i_next_turn(game);
    END CASE;
END
$$;
