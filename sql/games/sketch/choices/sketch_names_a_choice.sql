-- Whether a drawer who is thinking aloud would give away a word on offer.
CREATE FUNCTION sketch_names_a_choice(turn sketch_rounds, line text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM games AS game, unnest(turn.choices) AS choice, sketch_target(game, choice) AS target
        WHERE game.room_id = turn.room_id AND gives_away(target, spellings_for(target, line))
    )
$$;
