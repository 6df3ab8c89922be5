-- Whether a drawer who is thinking aloud would give away a word on offer.
CREATE FUNCTION sketch_names_a_choice(turn sketch_rounds, line text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM games AS game, unnest(turn.choices) AS choice
        WHERE game.room_id = turn.room_id AND gives_away(sketch_target(game, choice), spellings_of(line))
    )
$$;
