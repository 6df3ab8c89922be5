CREATE FUNCTION sketch_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn sketch_rounds := sketch_round(game);
    word text;
BEGIN
    PERFORM require_phase(game, 'choosing');
    PERFORM require_turn(seat, turn.drawer_id);
    IF move ->> 'move' = 'reroll' THEN
        PERFORM sketch_reroll(game, turn);
        RETURN;
    END IF;
    word := clean_word(move ->> 'word');
    IF turn.choices IS NOT NULL THEN
        word := (
            SELECT choice FROM unnest(turn.choices) AS choice WHERE fold(choice) = fold(word) ORDER BY choice <> word LIMIT 1
        );
    END IF;
    IF word IS NULL THEN
        PERFORM refuse('not_offered', 'Pick one of the words on offer.');
    END IF;
    PERFORM sketch_begin_drawing(game, turn, word);
END
$$;
