-- A writer or an asker who drops out is waited for, and a voter is not. A question always gets its answer.
-- A turn that has begun is played out, even if the game is decided meanwhile.
CREATE FUNCTION who_am_i_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn who_am_i_turns := who_am_i_turn(game);
    expected integer[] := ARRAY(SELECT id FROM expected_players(game.room_id));
BEGIN
    PERFORM who_am_i_replace_notes(game);
    IF game.phase = 'assigning' THEN
        PERFORM who_am_i_fill_notes(game, working_seats(game.room_id));
    ELSIF game.phase = 'asking' AND turn.seat_id <> ALL (expected) THEN
        PERFORM who_am_i_pass_turn(game, turn, 'skip');
    ELSIF game.phase = 'voting' AND NOT EXISTS (SELECT FROM who_am_i_ballot(turn) WHERE vote IS NULL) THEN
        PERFORM who_am_i_close_vote(game, turn);
    ELSIF game.phase IN ('deciding', 'discussing') AND turn.seat_id <> ALL (expected) THEN
        PERFORM who_am_i_accept(game, turn);
    END IF;
END
$$;
