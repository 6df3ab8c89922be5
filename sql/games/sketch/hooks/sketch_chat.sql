-- While a picture is drawn, those who know the word talk only to each other, and everyone else's line is a guess, unless
-- the game is paused. A spectator's wrong guess is kept from the players who are still guessing.
CREATE FUNCTION sketch_chat(game games, seat seats, line text, channel text) RETURNS line_route
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
    is_player boolean;
    judged record;
BEGIN
    IF channel <> 'room' THEN
        RETURN NULL;
    ELSIF game.phase = 'choosing' AND seat.id = turn.drawer_id AND sketch_names_a_choice(turn, line) THEN
        RETURN route_line('knowing', sketch_knowing(turn));
    ELSIF game.phase <> 'drawing' THEN
        RETURN NULL;
    END IF;
    is_player := is_playing(seat);
    judged := sketch_guess(game, turn, seat, line);
    IF judged.verdict = 'knowing' THEN
        RETURN route_line('knowing', sketch_knowing(turn));
    ELSIF judged.verdict IS NOT NULL AND NOT is_player THEN
        PERFORM sketch_note_audience(turn, seat, judged.verdict = 'right');
    END IF;
    IF judged.verdict = 'right' THEN
        RETURN route_line(NULL, NULL, jsonb_strip_nulls(jsonb_build_object('verdict', 'right', 'spelling', judged.spelling)));
    END IF;
    RETURN route_line(
        -- In a pause, a hidden line looks to its sender like any other.
        CASE WHEN judged.verdict <> 'wrong' THEN judged.verdict WHEN is_player THEN 'room' ELSE 'spectators' END,
        CASE WHEN judged.is_hidden THEN sketch_knowing(turn) WHEN NOT is_player THEN sketch_onlookers(turn) END,
        CASE
            WHEN judged.verdict IS NULL THEN '{"paused": true}'
            WHEN judged.verdict = 'too_long' THEN '{"verdict": "wrong", "too_long": true}'
            ELSE jsonb_build_object('verdict', judged.verdict)
        END,
        CASE WHEN is_player AND judged.verdict IS NOT NULL THEN turn.sheet END
    );
END
$$;
