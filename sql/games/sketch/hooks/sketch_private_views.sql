CREATE FUNCTION sketch_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
BEGIN
    IF game.phase = 'choosing' AND turn.choices IS NOT NULL AND turn.drawer_id = ANY (viewers) THEN
        RETURN QUERY
        SELECT ARRAY[turn.drawer_id], jsonb_build_object('choices', turn.choices, 'may_reroll', NOT turn.rerolled);
    ELSIF game.phase = 'drawing' THEN
        RETURN QUERY SELECT sketch_knowing(turn) || referees(game), jsonb_build_object('word', quote(turn.word_piece));
        IF game.settings ->> 'own_words' <> 'off' AND turn.drawer_id = ANY (viewers) THEN
            RETURN QUERY SELECT ARRAY[turn.drawer_id], jsonb_build_object('note', note) FROM room_words
            WHERE room_id = game.room_id AND word = turn.word AND note IS NOT NULL;
        END IF;
    END IF;
END
$$;
