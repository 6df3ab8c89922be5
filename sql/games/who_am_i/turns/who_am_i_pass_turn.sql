-- A turn that runs out, or that the host skips, counts as taken, unless its player is away.
CREATE FUNCTION who_am_i_pass_turn(game games, turn who_am_i_turns, timer text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF is_absent(game.room_id, turn.seat_id) THEN
        PERFORM who_am_i_tell_skipped(game, turn.seat_id);
    ELSE
        UPDATE who_am_i_turns SET kind = 'pass' WHERE room_id = game.room_id AND number = turn.number;
        IF timer = 'phase' THEN
            PERFORM announce_seat(seat_by_id(game.room_id, turn.seat_id), 'ran_out', '{{name}} ran out of time.');
        END IF;
    END IF;
    PERFORM who_am_i_next_turn(game);
END
$$;
