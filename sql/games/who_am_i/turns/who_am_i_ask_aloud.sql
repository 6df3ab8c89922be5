-- The text is for clients that know nothing of `aloud`.
CREATE FUNCTION who_am_i_ask_aloud(game games, turn who_am_i_turns) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE who_am_i_turns SET kind = 'question', text = 'A question asked aloud', aloud = true
    WHERE room_id = game.room_id AND number = turn.number;
    PERFORM enter_phase(game.room_id, 'voting', (game.settings -> 'vote_seconds')::integer);
END
$$;
