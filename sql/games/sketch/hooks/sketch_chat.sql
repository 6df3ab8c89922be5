-- While a picture is drawn, those who know the word talk only to each other, spectators only to spectators and to
-- them, and everyone else's line is a guess, unless the game is paused.
CREATE FUNCTION sketch_chat(game games, seat seats, line text, channel text) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
    judged record;
BEGIN
    PERFORM require_room_channel(channel);
    IF game.phase = 'choosing' AND seat.id = turn.drawer_id AND sketch_names_a_choice(turn, line) THEN
        PERFORM post_line(seat, line, 'knowing', sketch_knowing(turn));
    ELSIF game.phase <> 'drawing' THEN
        PERFORM post_line(seat, line);
    ELSIF NOT is_playing(seat) THEN
        PERFORM post_line(seat, line, 'spectators', sketch_knowing(turn) || ARRAY(
            SELECT id FROM seats WHERE room_id = game.room_id AND role = 'spectator' AND status <> 'removed'
        ));
    ELSE
        judged := sketch_guess(game, turn, seat, line);
        CASE judged.verdict
            WHEN 'right' THEN
                RETURN jsonb_strip_nulls(jsonb_build_object('verdict', 'right', 'spelling', judged.spelling));
            WHEN 'knowing' THEN
                PERFORM post_line(seat, line, 'knowing', sketch_knowing(turn));
                RETURN '{}'::jsonb;
            WHEN 'close', 'too_long' THEN PERFORM post_line(seat, line, judged.verdict, sketch_knowing(turn));
            -- In a pause, a hidden line looks to its sender like any other.
            ELSE PERFORM post_line(seat, line, 'room', CASE WHEN judged.is_hidden THEN sketch_knowing(turn) END);
        END CASE;
        IF judged.verdict IS NULL THEN
            RETURN '{"paused": true}'::jsonb;
        END IF;
        PERFORM sketch_note_miss(turn, seat);
        RETURN CASE judged.verdict
            WHEN 'too_long' THEN '{"verdict": "wrong", "too_long": true}'
            ELSE jsonb_build_object('verdict', judged.verdict)
        END;
    END IF;
    RETURN '{}'::jsonb;
END
$$;
