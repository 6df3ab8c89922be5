CREATE FUNCTION sketch_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (game.settings -> 'sprint')::boolean THEN
        game := sketch_begin_sprint(game);
    END IF;
    IF game.settings @> '{"words_from": "list", "own_words": "only"}'
        AND (SELECT word_count FROM rooms WHERE id = game.room_id) = 0
    THEN
        PERFORM refuse('no_words', 'Add your own words first, or turn them off.');
    END IF;
    PERFORM sketch_form_teams(game);
    IF game.settings ->> 'length' = 'minutes' THEN
        PERFORM start_timer(game.room_id, 'time_up', 60 * (game.settings -> 'minutes')::integer);
    END IF;
    PERFORM sketch_next_round(game);
END
$$;
