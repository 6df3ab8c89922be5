-- The timers are `phase`, `hint` and `time_up`; `skip` is the host's.
-- The game's minutes cut no round short: the next finds that their timer has gone.
CREATE FUNCTION sketch_on_deadline(game games, timer text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
BEGIN
    IF timer = 'time_up' THEN
        RETURN;
    ELSIF timer = 'hint' THEN
        PERFORM sketch_give_hint(game, turn);
    ELSIF game.phase = 'drawing' THEN
        PERFORM sketch_reveal(game, turn);
    ELSIF game.phase = 'choosing' AND timer = 'phase' AND turn.choices IS NOT NULL THEN
        PERFORM sketch_begin_drawing(game, turn, (SELECT unnest(turn.choices) ORDER BY dice() LIMIT 1));
        IF is_absent(game.room_id, turn.drawer_id) THEN
            PERFORM tell_player(game.room_id, turn.drawer_id, 'word_picked', 'A word was picked for you while you were away.');
        END IF;
    ELSE
        IF game.phase = 'choosing' THEN
            PERFORM sketch_tell_drawer(turn);
        END IF;
        PERFORM sketch_next_round(game);
    END IF;
END
$$;
