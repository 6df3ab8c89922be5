-- The host's `skip` does what the phase's own deadline would.
CREATE FUNCTION who_am_i_on_deadline(game games, timer text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn who_am_i_turns := who_am_i_turn(game);
BEGIN
    CASE game.phase
        WHEN 'assigning' THEN PERFORM who_am_i_fill_notes(game, '{}');
        WHEN 'asking' THEN PERFORM who_am_i_pass_turn(game, turn, timer);
        WHEN 'voting' THEN PERFORM who_am_i_close_vote(game, turn);
        WHEN 'deciding', 'discussing' THEN PERFORM who_am_i_accept(game, turn);
        WHEN 'countdown', 'result' THEN PERFORM who_am_i_next_turn(game);
    END CASE;
END
$$;
