-- While a picture is drawn, those who know the word talk only to each other, and everyone else's line is a guess, unless
-- the game is paused. A spectator's wrong guess is kept from the players who are still guessing.
CREATE FUNCTION sketch_chat(game games, seat seats, line text, channel text) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
    is_player boolean;
    judged record;
BEGIN
    PERFORM require_room_channel(channel);
    IF game.phase = 'choosing' AND seat.id = turn.drawer_id AND sketch_names_a_choice(turn, line) THEN
        PERFORM post_line(seat, line, 'knowing', sketch_knowing(turn));
        RETURN '{}'::jsonb;
    ELSIF game.phase <> 'drawing' THEN
        PERFORM post_line(seat, line);
        RETURN '{}'::jsonb;
    END IF;
    is_player := is_playing(seat);
    judged := sketch_guess(game, turn, seat, line);
    CASE judged.verdict
        WHEN 'right' THEN
            PERFORM sketch_note_audience(turn, seat, true) WHERE NOT is_player;
            RETURN jsonb_strip_nulls(jsonb_build_object('verdict', 'right', 'spelling', judged.spelling));
        WHEN 'knowing' THEN
            PERFORM post_line(seat, line, 'knowing', sketch_knowing(turn));
            RETURN '{}'::jsonb;
        WHEN 'close', 'too_long' THEN PERFORM post_line(seat, line, judged.verdict, sketch_knowing(turn));
        -- In a pause, a hidden line looks to its sender like any other.
        ELSE PERFORM post_line(seat, line, CASE WHEN is_player THEN 'room' ELSE 'spectators' END, CASE
            WHEN judged.is_hidden THEN sketch_knowing(turn)
            WHEN NOT is_player THEN sketch_knowing(turn) || ARRAY(SELECT id FROM sketch_audience(game.room_id))
        END);
    END CASE;
    IF judged.verdict IS NULL THEN
        RETURN '{"paused": true}'::jsonb;
    ELSIF is_player THEN
        PERFORM sketch_note_miss(turn, seat);
    ELSE
        PERFORM sketch_note_audience(turn, seat, false);
    END IF;
    RETURN CASE judged.verdict
        WHEN 'too_long' THEN '{"verdict": "wrong", "too_long": true}'
        ELSE jsonb_build_object('verdict', judged.verdict)
    END;
END
$$;
