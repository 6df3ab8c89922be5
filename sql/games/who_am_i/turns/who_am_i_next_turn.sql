-- The turn goes round the circle, past those who have guessed and those who are disconnected.
CREATE FUNCTION who_am_i_next_turn(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    previous who_am_i_turns := who_am_i_turn(game);
    last_spot integer := (SELECT position FROM who_am_i_notes WHERE room_id = game.room_id AND seat_id = previous.seat_id);
    seeker record;
BEGIN
    IF who_am_i_is_over(game) OR who_am_i_all_idle(game) THEN
        PERFORM finish_game(game);
        RETURN;
    END IF;
    FOR seeker IN SELECT * FROM who_am_i_seekers(game) ORDER BY spot <= last_spot, spot LOOP
        EXIT WHEN seeker.connected;
        PERFORM who_am_i_tell_skipped(game, seeker.seat_id);
    END LOOP;
    INSERT INTO who_am_i_turns (room_id, number, seat_id)
    VALUES (game.room_id, coalesce(previous.number, 0) + 1, seeker.seat_id);
    PERFORM enter_phase(game.room_id, 'asking', (game.settings -> 'ask_seconds')::integer);
END
$$;
